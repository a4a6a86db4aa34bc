package dev.scree.platform.workers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JobQueueTest {
    @Test
    void drawsJobsOnlyAsPlacesComeFreeAndAnswersEachOnce() throws InterruptedException {
        List<String> finished = new ArrayList<>();
        AtomicInteger mostAhead = new AtomicInteger();
        Iterator<Job> jobs = IntStream.range(0, 200)
                .mapToObj(index -> {
                    mostAhead.accumulateAndGet(index + 1 - finished.size(), Math::max);
                    return Job.builder("job" + index).build();
                })
                .iterator();
        JobQueue.run(jobs, 3, JobQueueTest::pass, (job, result) -> finished.add(result.suite()));
        assertThat(finished).hasSize(200).doesNotHaveDuplicates();
        assertThat(mostAhead).hasValue(3);
    }

    @Test
    void aJobThatThrowsGetsAnErrorAndTheOthersGoOn() throws InterruptedException {
        List<Result> results = new ArrayList<>();
        JobQueue.Work work = job -> {
            if (job.suite().equals("greedy")) {
                throw new OutOfMemoryError();
            }
            return pass(job);
        };
        JobQueue.run(jobs("greedy", "modest"), 1, work, (job, result) -> results.add(result));
        assertThat(results).extracting(Result::status).containsExactly(Status.ERROR, Status.PASS);
        assertThat(results.get(0).reason()).contains("out of memory");
    }

    @Test
    void aListenerThatThrowsStopsTheJobsUnderWay() throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        CountDownLatch stopped = new CountDownLatch(1);
        JobQueue.Work work = job -> {
            if (job.suite().equals("endless")) {
                started.countDown();
                try {
                    new CountDownLatch(1).await();
                } finally {
                    stopped.countDown();
                }
            }
            started.await();
            return pass(job);
        };
        assertThatThrownBy(() -> JobQueue.run(jobs("endless", "quick"), 2, work, (job, result) -> {
                    throw new InputException("disk full");
                }))
                .hasMessage("disk full");
        assertThat(stopped.await(1, TimeUnit.MINUTES)).isTrue();
    }

    private static Iterator<Job> jobs(String... suites) {
        return Stream.of(suites).map(suite -> Job.builder(suite).build()).iterator();
    }

    private static Result pass(Job job) {
        return Result.builder(job, Status.PASS).build();
    }
}
