package org.slidingpuzzle.bench.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.pattern.Catalogues;

class CatalogueFinderTest {
    @Test
    void noDefaultCatalogueIsOverAQuarterLargerThanTheReleases() {
        for (int width = 2; width <= 5; width++) {
            for (int height = Math.max(width, 10 / width + (width == 3 ? 1 : 0)); width * height <= 25; height++) {
                for (GoalClass goalClass : GoalClass.all(new Size(width, height))) {
                    if (Catalogues.existFor(goalClass.standard())) {
                        Catalogues all = Catalogues.of(goalClass);
                        assertThat(all.byDefault().bytes())
                                .as(goalClass.name())
                                .isLessThanOrEqualTo(Yardstick.mostBytes(Yardstick.large(goalClass)));
                        assertThat(all.small().bytes())
                                .as(goalClass.name())
                                .isLessThanOrEqualTo(
                                        Math.max(4_000_000, Yardstick.mostBytes(Yardstick.small(goalClass))));
                    }
                }
            }
        }
    }

    @Test
    void aSurveyRepeatsAndGivesEachTierACatalogue() {
        GoalClass goalClass = GoalModel.of(new Size(5, 2), Goal.classic()).goalClass();
        ClassSurvey.Effort effort = new ClassSurvey.Effort(1_000_000, 4, 30, 100_000);
        List<Catalogues.Entry> entries = new ClassSurvey(goalClass, new TablePool(), effort).run();
        assertThat(entries).filteredOn(Catalogues.Entry::isSmall).hasSize(1);
        assertThat(entries).filteredOn(Catalogues.Entry::isDefault).hasSize(1);
        assertThat(new ClassSurvey(goalClass, new TablePool(), effort).run())
                .map(Catalogues.Entry::line)
                .isEqualTo(entries.stream().map(Catalogues.Entry::line).toList());
    }
}
