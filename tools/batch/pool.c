/*
 * Workers take their next task from a shared counter and never wait for the caller, which collects
 * their replies at intervals. Waking it for each one would slow a run of small graphs.
 */
#include "pool.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { INTERVAL_MILLISECONDS = 10 };
#define NO_TASK G_MAXUINT

typedef struct {
    unsigned task;
    int outcome;
    char message[16384];
} Reply;

typedef struct {
    pid_t pid; /* 0: none */
    int socket;
    atomic_uint task; /* the latest that it took, and since when */
    _Atomic gint64 started;
} Worker;

/* In memory that all processes share. */
typedef struct {
    atomic_uint next;
    Worker workers[];
} Board;

typedef struct {
    Pool pool;
    unsigned count;
    bool *over; /* by task */
    Board *board;
} Run;

static _Noreturn void serve(const Run *run, Worker *worker, int socket, pid_t parent)
{
    signal(SIGTERM, SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    Reply reply;
    while (getppid() == parent && (reply.task = run->board->next++) < run->count) {
        worker->started = g_get_monotonic_time();
        worker->task = reply.task;
        g_autofree char *message = NULL;
        reply.outcome = run->pool.work(run->pool.context, reply.task, &message);
        g_strlcpy(reply.message, message ? message : "", sizeof reply.message);
        send(socket, &reply, offsetof(Reply, message) + strlen(reply.message) + 1, MSG_NOSIGNAL);
    }
    _exit(EXIT_SUCCESS);
}

static void settle(const Run *run, unsigned task, int outcome, const char *message)
{
    if (task >= run->count || run->over[task])
        return;
    run->over[task] = true;
    run->pool.done(run->pool.context, task, outcome, message);
}

/* Failure leaves its cause in errno. */
static bool start(const Run *run, Worker *worker)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    fflush(NULL);
    worker->task = NO_TASK;
    pid_t parent = getpid(), pid = fork();
    if (pid == 0)
        serve(run, worker, ends[1], parent);
    int cause = errno;
    close(ends[1]);
    if (pid < 0)
        close(ends[0]);
    worker->pid = MAX(pid, 0);
    worker->socket = ends[0];
    errno = cause;
    return pid > 0;
}

/* Returns whether the worker is still there. */
static bool collect(const Run *run, const Worker *worker)
{
    Reply reply;
    ssize_t size;
    while ((size = recv(worker->socket, &reply, sizeof reply, MSG_DONTWAIT)) > 0)
        settle(run, reply.task, reply.outcome, reply.message);
    return size < 0;
}

static bool is_late(const Run *run, const Worker *worker)
{
    unsigned task = worker->task;
    return run->pool.timeout > 0 && task != NO_TASK && !run->over[task] &&
           (double)(g_get_monotonic_time() - worker->started) > run->pool.timeout * G_USEC_PER_SEC;
}

/* Take a worker's replies, and end it if it has exited or run out of time. */
static void attend(const Run *run, Worker *worker)
{
    bool alive = collect(run, worker);
    if (alive && !is_late(run, worker))
        return;
    int status = 0;
    if (alive)
        kill(worker->pid, SIGKILL);
    while (waitpid(worker->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    collect(run, worker);
    close(worker->socket);
    worker->pid = 0;
    g_autofree char *cause =
        alive ? g_strdup_printf("timed out after %g s (--timeout)", run->pool.timeout)
        : WIFSIGNALED(status) ? g_strdup_printf("the worker died: %s", strsignal(WTERMSIG(status)))
                              : g_strdup_printf("the worker exited with %d", WEXITSTATUS(status));
    settle(run, worker->task, POOL_LOST, cause);
}

/* Returns 0 once no task is left to take, or why no worker can be started. */
static int supervise(const Run *run)
{
    g_autofree struct pollfd *polls = g_new0(struct pollfd, run->pool.workers);
    for (;;) {
        nfds_t running = 0;
        int cause = 0;
        for (Worker *worker = run->board->workers; worker < run->board->workers + run->pool.workers;
             worker++) {
            if (worker->pid)
                attend(run, worker);
            if (!worker->pid && run->board->next < run->count && !start(run, worker))
                cause = errno;
            if (worker->pid)
                polls[running++] = (struct pollfd){.fd = worker->socket}; /* wakes when it ends */
        }
        if (!running)
            return cause;
        poll(polls, running, INTERVAL_MILLISECONDS);
    }
}

void pool_run(const Pool *pool, unsigned count)
{
    g_autofree bool *over = g_new0(bool, count);
    Run run = {*pool, count, over, NULL};
    run.pool.workers = MIN(pool->workers, count);
    size_t size = sizeof(Board) + run.pool.workers * sizeof(Worker);
    run.board = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int cause = run.board == MAP_FAILED ? errno : supervise(&run);
    if (run.board != MAP_FAILED)
        munmap(run.board, size);
    g_autofree char *message = cause
                                   ? g_strconcat("cannot start a worker: ", g_strerror(cause), NULL)
                                   : g_strdup("the worker died");
    for (unsigned task = 0; task < count; task++)
        settle(&run, task, POOL_LOST, message);
}
