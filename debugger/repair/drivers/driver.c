/* Runs a program of many mutants once for each; mutants.py has the protocol. It is C and C++. */
#include <stdio.h>
#include <stdlib.h>
#ifndef _WIN32
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#ifdef __cplusplus
extern "C"
#endif
/* Called before anything of the program's runs. It returns in each child, with the child's mutant. */
int trickshot_start(void) {
    char *rest = getenv("TRICKSHOT_MUTANTS");
#ifdef _WIN32
    return atoi(rest); /* without fork, each mutant takes a process of its own */
#else
    long microseconds = 1000 * atol(getenv("TRICKSHOT_MILLISECONDS"));
    long most_bytes = atol(getenv("TRICKSHOT_BYTES"));
    while (*rest) {
        int mutant = strtol(rest, &rest, 10), status = 1;
        off_t start = lseek(1, 0, SEEK_CUR);
        struct rusage usage;
        pid_t child;
        lseek(0, 0, SEEK_SET);
        child = fork();
        if (child < 0) _exit(1);
        if (!child) {
            struct itimerval timer = {{0, 0}, {0, 0}};
            struct rlimit size;
            timer.it_value.tv_sec = microseconds / 1000000;
            timer.it_value.tv_usec = microseconds % 1000000;
            size.rlim_cur = size.rlim_max = start + most_bytes;
            setitimer(ITIMER_PROF, &timer, 0);
            setrlimit(RLIMIT_FSIZE, &size);
            close(2);
            return mutant;
        }
        wait4(child, &status, 0, &usage);
        if (status && !ftruncate(1, start)) lseek(1, start, SEEK_SET);
        dprintf(1, "\x1e\x1f%d %ld\n", !status,
                (long)((usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000
                       + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000));
    }
    _exit(0);
#endif
}
