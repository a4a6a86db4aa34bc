package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.files.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sweeps on a real Slurm of one node with one CPU, whose arrays may have two tasks. */
@Tag("peer")
class SlurmIT {
    private static Scree.Running cluster;
    private static List<String> inCluster;

    private Path folder;

    @BeforeAll
    static void startSlurm(@TempDir Path anywhere) {
        Path script = Path.of(System.getProperty("scree.root"), "distribution/src/test/slurm/cluster");
        cluster =
                Scree.in(anywhere).withProgram(Sweeps.asRoot(script.toString())).start();
        Scree.await(
                "Slurm is up",
                () -> cluster.out().endsWith("\n") || !cluster.process().isAlive());
        assertThat(cluster.out()).as(cluster.err()).startsWith("ready ");
        String[] words = cluster.out().strip().split(" ", 3);
        inCluster = new ArrayList<>(List.of("nsenter", "--target", words[1], "--net"));
        inCluster.addAll(Sweeps.asUser());
        inCluster.add("SLURM_CONF=" + words[2]);
    }

    @AfterAll
    static void stopSlurm() {
        cluster.finish();
    }

    /** Its name has what a shell or Slurm could take for more than text. */
    @BeforeEach
    void makeFolder(@TempDir Path parent) throws IOException {
        folder = Files.createDirectory(parent.resolve("it's 100%a $HOME"));
    }

    private Scree client(String... command) {
        return Scree.in(folder)
                .withProgram(Sweeps.asRoot(
                        Stream.concat(inCluster.stream(), Stream.of(command)).toArray(String[]::new)));
    }

    private Scree sweep() {
        return client(Scree.home().resolve("bin/scree").toString(), "sweep", "plan.json", "--json");
    }

    private List<String> queue(String format) {
        return client("squeue", "--array", "--noheader", "--format=" + format)
                .run()
                .out()
                .lines()
                .toList();
    }

    @Test
    void theResultsAreThoseOfALocalSweepThoughATaskIsCancelledMidway() throws IOException {
        Files.copy(Path.of(Results.example("props/mug.usda")), folder.resolve("mug.usda"));
        Files.writeString(
                folder.resolve("plan.json"),
                """
{"assets": "mug.usda", "presets": "glass_beads", "shapes": 1, "copies": 4, "cells": 24, "moisture": ["dry", "wet"],
 "engines": ["physx", "bullet"], "frictionScale": [0.5, 0.75, 1]}
""");
        Path out = folder.resolve("output/plan");
        Scree.Outcome local = sweep().run("--out=local");
        try (Scree.Running run = sweep().start("--executor=slurm", "--tasks=5")) {
            Scree.await(
                    "a job finishes",
                    () -> !Sweeps.stored(out).isEmpty() || !run.process().isAlive());
            List<String> tasks = queue("%T %i");
            assertThat(tasks).as(run.err()).hasSize(2);
            String running = tasks.stream()
                    .filter(task -> task.startsWith("RUNNING"))
                    .findFirst()
                    .orElseThrow();
            client("scancel", running.substring("RUNNING ".length())).run();

            Scree.Outcome slurm = run.finish();
            assertThat(slurm.err()).contains(", tasks 0-1.", "lost tasks 0.", "CANCELLED", ", tasks 0.");
            assertThat(Results.of(slurm).texts("status")).hasSize(25).doesNotContain("error");
            assertThat(Sweeps.verdicts(slurm)).isEqualTo(Sweeps.verdicts(local));
            assertThat(slurm.status()).isEqualTo(local.status());
        }
        Scree.Outcome again = sweep().run("--executor=slurm");
        assertThat(again.err()).doesNotContain("Submitted");
        assertThat(Sweeps.ran(again)).isZero();
    }

    @Test
    void optionsReachSlurmASecondRunSubmitsNothingAndStatusAndCancelWork() throws IOException {
        Sweeps.planDrops(folder, 3, "physx");
        try (Scree.Running first = sweep().start(
                        "--executor=slurm",
                        "--partition=other",
                        "--time=7",
                        "--memory=900M",
                        "--gres=widget:1",
                        "--sbatch=--array=0-9%1",
                        "--sbatch=--hold")) {
            Scree.await(
                    "it is submitted",
                    () -> first.err().contains("Submitted") || !first.process().isAlive());
            assertThat(queue("%P %l %m %b"))
                    .as(first.err())
                    .hasSize(2)
                    .allMatch(task -> task.matches("other 7:00 900M .*widget:1"));
            assertThat(client("scontrol", "show", "job").run().out()).contains("ArrayTaskThrottle=1");

            try (Scree.Running second = sweep().start("--executor=slurm")) {
                Scree.await(
                        "it waits",
                        () -> second.err().contains("Waiting")
                                || !second.process().isAlive());
                assertThat(JsonWriter.line(sweep().run("--status").json().plain()))
                        .contains("\"jobs\":3,\"missing\":3", "\"PENDING (JobHeld", ")\":2");

                assertThat(sweep().run("--cancel").status()).isZero();
                for (Scree.Outcome stopped : List.of(first.finish(), second.finish())) {
                    assertThat(stopped.status()).isEqualTo(3);
                    assertThat(stopped.err()).contains("was cancelled").doesNotContain("lost");
                }
            }
        }
        assertThat(queue("%i")).isEmpty();
    }

    @Test
    void aTaskThatIsAlwaysLostIsGivenUpAndARefusalIsPassedOn() throws IOException {
        Sweeps.planDrops(folder, 1, "physx");
        Scree.Outcome lost = sweep().run("--executor=slurm", "--retries=1", "--sbatch=--export=ALL,JAVA_HOME=/absent");
        assertThat(lost.status()).isEqualTo(3);
        assertThat(lost.err().lines().filter(line -> line.startsWith("Submitted")))
                .hasSize(2);
        assertThat(lost.err()).contains("JAVA_HOME is /absent");
        assertThat(Results.of(lost).texts("reason")).singleElement().asString().contains("lost 2 times");

        Scree.Outcome refused = sweep().run("--executor=slurm", "--partition=absent");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).containsIgnoringCase("invalid partition");
    }

    /** Naming a cluster needs Slurm's database, so these programs note the option and pass on the rest. */
    @Test
    void everyProgramIsToldTheClusterThatSbatchWas() throws IOException {
        Path bin = Files.createDirectory(folder.getParent().resolve("bin"));
        for (String program : List.of("sbatch", "squeue", "scancel", "scontrol")) {
            Files.writeString(
                            bin.resolve(program),
                            """
    #!/bin/bash
    words=("${@/#--clusters=far/--hold}")
    [[ $1 != -M ]] || words=("${@:3}")
    [[ $* == *--clusters=far* || $1$2 == -Mfar ]] || echo "${0##*/}" >>"${0%/*}/strays"
    exec "/usr/bin/${0##*/}" "${words[@]}"
    """)
                    .toFile()
                    .setExecutable(true);
        }
        Sweeps.planDrops(folder, 1, "physx");
        Scree far = client(
                "PATH=" + bin + ":" + System.getenv("PATH"),
                Scree.home().resolve("bin/scree").toString(),
                "sweep",
                "plan.json");

        try (Scree.Running run = far.start("--executor=slurm", "--sbatch=--clusters=far")) {
            Scree.await(
                    "it is submitted",
                    () -> run.err().contains("Submitted") || !run.process().isAlive());
            assertThat(far.run("--cancel").status()).isZero();
            assertThat(run.finish().err()).containsOnlyOnce("Submitted").contains("was cancelled");
        }

        assertThat(queue("%i")).isEmpty();
        assertThat(bin.resolve("strays")).doesNotExist();
    }
}
