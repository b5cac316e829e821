#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/os/os.h"
#include "tests/app/run.h"

enum { PATIENCE_MS = 30000 };

static Process *start_script(const char *script) {
    return os_process_start((const char *[]){"/bin/sh", "-c", script, NULL});
}

TEST(a_program_inherits_no_blocked_or_ignored_signal) {
    static const int SIGNALS[] = {SIGTERM, SIGINT, SIGHUP, SIGPIPE};
    for (int i = 0; i < LENGTH_OF(SIGNALS); i++) {
        sigset_t blocked;
        sigemptyset(&blocked);
        sigaddset(&blocked, SIGNALS[i]);
        sigprocmask(SIG_BLOCK, &blocked, NULL);
        signal(SIGNALS[i], SIG_IGN);
        Process *process = start_script(phrase("kill -%d $$", SIGNALS[i]).text);
        signal(SIGNALS[i], SIG_DFL);
        sigprocmask(SIG_UNBLOCK, &blocked, NULL);
        int status = 0;
        assert_true(process && os_process_wait(process, PATIENCE_MS, &status));
        os_process_destroy(process);
        assert_int_equal(status, -SIGNALS[i]);
    }
}

TEST(a_file_size_limit_does_not_end_a_program) {
    os_start(&(int){0}, &(char **){NULL});
    Process *process = start_script(phrase("kill -%d $$; exit 7", SIGXFSZ).text);
    int status = 0;
    assert_true(process && os_process_wait(process, PATIENCE_MS, &status));
    os_process_destroy(process);
    assert_int_equal(status, 7);
}

/* They all hold one pipe, which ends when the last of them has. */
TEST(a_program_and_its_own_children_end_when_we_are_killed) {
#ifndef __linux__
    skip();
#endif
    int alive[2];
    assert_int_equal(pipe(alive), 0);
    const pid_t parent = fork();
    if (parent == 0) {
        dup2(alive[1], 9);
        start_script("sleep 60 & echo >&9; wait");
        if (read(alive[0], (char[1]){0}, 1) == 1) {
            raise(SIGKILL);
        }
        _exit(1);
    }
    close(alive[1]);
    int status = 0;
    waitpid(parent, &status, 0);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(poll(&(struct pollfd){alive[0], POLLIN, 0}, 1, PATIENCE_MS), 1);
    assert_int_equal(read(alive[0], (char[1]){0}, 1), 0);
    close(alive[0]);
}

/* The reader moves the pipe's pages into a pipe of its own, as pv does, and reads them only after
 * we have reused our buffer. */
TEST(bytes_that_were_taken_may_change_even_if_the_reader_splices) {
#ifndef __linux__
    skip();
#endif
    static const char SCRIPT[] = "exec python3 -c 'import os, sys\n"
                                 "out, into = os.pipe()\n"
                                 "os.splice(0, into, 4096)\n"
                                 "sys.stdin.buffer.read()\n"
                                 "print(os.read(out, 3).decode())'";
    static char bytes[4 << 20];
    memset(bytes, 'a', sizeof bytes);
    Process *process = start_script(SCRIPT);
    for (size_t sent = 0; sent < sizeof bytes;) {
        const ptrdiff_t taken =
            os_process_write(process, bytes + sent, sizeof bytes - sent, PATIENCE_MS);
        assert_true(taken >= 0);
        sent += (size_t)taken;
    }
    memset(bytes, 'b', sizeof bytes);
    int status = 0;
    assert_true(os_process_wait(process, PATIENCE_MS, &status));
    assert_contains(os_process_output(process), "aaa");
    os_process_destroy(process);
}

RUN_TESTS(cmocka_unit_test(bytes_that_were_taken_may_change_even_if_the_reader_splices),
          cmocka_unit_test(a_program_inherits_no_blocked_or_ignored_signal),
          cmocka_unit_test(a_file_size_limit_does_not_end_a_program),
          cmocka_unit_test(a_program_and_its_own_children_end_when_we_are_killed))
