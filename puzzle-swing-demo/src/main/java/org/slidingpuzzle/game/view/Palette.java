package org.slidingpuzzle.game.view;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Color;

/** The colours of the board and the charts, in the light theme and the dark. */
public enum Palette {
    TRAY(0xD5DAE2, 0x25282C),
    TILE(0xFFFFFF, 0x565E6A),
    NUMBER(0x1F2937, 0xF3F4F6),
    GOOD(0x15803D, 0x5EE08D),
    ACCENT(0x2563EB, 0x7DB4FF),
    WARNING(0xC2410C, 0xFDA05C);

    private final int light;
    private final int dark;

    Palette(int light, int dark) {
        this.light = light;
        this.dark = dark;
    }

    /** Switches every window to a theme. */
    public static void useTheme(boolean dark) {
        FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.updateUI();
    }

    public Color color() {
        return new Color(FlatLaf.isLafDark() ? dark : light);
    }
}
