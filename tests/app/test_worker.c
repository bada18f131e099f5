/* The worker's mailbox. Nothing here is timed: a worker that fails to yield hangs. */
#include <stdatomic.h>

#include "app/state/worker.h"
#include "core/labs/registry.h"
#include "support/models.h"
#include "support/suite.h"

static atomic_int started, working;

/* A job of 0 solves until it is cancelled. Any other answers with its number. */
static void work(StnWorker *worker, const void *job) {
    working++;
    started++;
    for (int i = 0; *(const int *)job == 0 && !stn_worker_is_cancelled(worker); i++) {
        const StnModel model =
            stn_test_model(stn_lab_find("oscillator"), stn_label("beta=0 duration=%d", 50000 + i).text);
        const StnScene scene = stn_scene_new(&model);
        stn_worker_solve(worker, &scene, NULL, STN_WAIT_FOR_ALL, NULL);
    }
    if (!stn_worker_is_cancelled(worker))
        stn_worker_take_result(worker, g_memdup2(job, sizeof(int)));
    working--;
}

static void receive(void *owner, void *result) {
    g_autofree int *number = result;
    ck_assert_int_gt(*number, *(int *)owner);
    *(int *)owner = *number;
}

static const StnWorkerKind kind = {work, g_free, g_free};

static StnWorker *busy_worker(int *received) {
    StnWorker *worker = stn_worker_new(&kind, receive, received);
    started = 0;
    stn_worker_take_job(worker, g_new0(int, 1));
    while (started == 0)
        g_thread_yield();
    return worker;
}

START_TEST(test_an_endless_job_yields_and_the_newest_is_answered) {
    int received = 0;
    StnWorker *worker = busy_worker(&received);
    for (int number = 1; number <= 1000; number++)
        stn_worker_take_job(worker, g_memdup2(&number, sizeof number));
    while (received != 1000)
        g_main_context_iteration(NULL, TRUE);
    stn_worker_free(worker);
}
END_TEST

/* The main loop never runs here, and the wait is far longer than any test may take. */
START_TEST(test_an_awaited_result_is_the_newest) {
    int received = 0;
    StnWorker *worker = stn_worker_new(&kind, receive, &received);
    for (int number = 1; number <= 300; number++) {
        stn_worker_take_job(worker, g_memdup2(&number, sizeof number));
        if (number % 3 != 0)
            continue;
        stn_worker_await(worker, G_TIME_SPAN_HOUR);
        ck_assert_int_eq(received, number);
    }
    stn_worker_await(worker, G_TIME_SPAN_HOUR); /* nothing is owed */
    stn_worker_free(worker);
}
END_TEST

static atomic_int released;

/* Sends its number as a draft, and answers once that number is released. */
static void work_with_draft(StnWorker *worker, const void *job) {
    stn_worker_take_draft(worker, g_memdup2(job, sizeof(int)));
    while (released < *(const int *)job)
        g_thread_yield();
    stn_worker_take_result(worker, g_memdup2(job, sizeof(int)));
}

START_TEST(test_a_draft_is_of_the_newest_job_and_comes_before_its_result) {
    static const StnWorkerKind drafting = {work_with_draft, g_free, g_free};
    int received = 0;
    StnWorker *worker = stn_worker_new(&drafting, receive, &received);
    for (int number = 1; number <= 300; number++) {
        stn_worker_take_job(worker, g_memdup2(&number, sizeof number));
        released = number - 1;
        if (number % 3 != 0)
            continue;
        g_autofree int *draft = stn_worker_await_draft(worker, G_TIME_SPAN_HOUR);
        ck_assert_int_eq(*draft, number);
        released = number;
        stn_worker_await(worker, G_TIME_SPAN_HOUR);
        ck_assert_int_eq(received, number);
        ck_assert_ptr_null(stn_worker_await_draft(worker, G_TIME_SPAN_HOUR));
    }
    stn_worker_free(worker);
}
END_TEST

START_TEST(test_awaiting_an_endless_job_gives_up) {
    int received = 0;
    StnWorker *worker = busy_worker(&received);
    stn_worker_await(worker, G_TIME_SPAN_MILLISECOND);
    ck_assert_int_eq(received, 0);
    stn_worker_free(worker);
}
END_TEST

START_TEST(test_a_freed_worker_stops_and_answers_nothing) {
    int received = 0;
    stn_worker_free(busy_worker(&received));
    g_main_context_iteration(NULL, FALSE);
    ck_assert_int_eq(received, 0);
}
END_TEST

START_TEST(test_no_thread_outlives_the_program) {
    int received = 0;
    StnWorker *workers[] = {busy_worker(&received), busy_worker(&received)};
    ck_assert_int_eq(working, 2);
    stn_worker_stop_all();
    ck_assert_int_eq(working, 0);
    stn_worker_free(workers[0]);
    stn_worker_free(workers[1]);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("worker");
    tcase_add_test(cases, test_an_endless_job_yields_and_the_newest_is_answered);
    tcase_add_test(cases, test_an_awaited_result_is_the_newest);
    tcase_add_test(cases, test_a_draft_is_of_the_newest_job_and_comes_before_its_result);
    tcase_add_test(cases, test_awaiting_an_endless_job_gives_up);
    tcase_add_test(cases, test_a_freed_worker_stops_and_answers_nothing);
    tcase_add_test(cases, test_no_thread_outlives_the_program);
    return stn_suite_of("worker", cases);
}
