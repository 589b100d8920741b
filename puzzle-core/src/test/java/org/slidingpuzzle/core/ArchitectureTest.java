package org.slidingpuzzle.core;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    @Test
    void noStepOfTheReaderCallsBack() {
        SliceAssignment byFile = new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass type) {
                boolean isReader = type.getPackageName().endsWith(".text");
                return isReader
                        ? SliceIdentifier.of(type.getName().replaceFirst("\\$.*", ""))
                        : SliceIdentifier.ignore();
            }

            @Override
            public String getDescription() {
                return "the reader's files";
            }
        };
        slices().assignedFrom(byFile)
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter().importPackages("org.slidingpuzzle.core.text"));
    }
}
