#include "pool.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    int outcome;
    char message[16384];
} Reply;

typedef struct {
    pid_t pid; /* 0: none, and then no task either */
    int socket;
    unsigned task;
    gint64 deadline;
} Worker;

static _Noreturn void serve(const Pool *pool, int socket, pid_t parent)
{
    signal(SIGTERM, SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    unsigned task;
    while (getppid() == parent && recv(socket, &task, sizeof task, 0) == sizeof task) {
        g_autofree char *message = NULL;
        Reply reply;
        reply.outcome = pool->work(pool->context, task, &message);
        g_strlcpy(reply.message, message ? message : "", sizeof reply.message);
        send(socket, &reply, offsetof(Reply, message) + strlen(reply.message) + 1, MSG_NOSIGNAL);
    }
    _exit(EXIT_SUCCESS);
}

static bool start(const Pool *pool, Worker *workers, Worker *worker)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    fflush(NULL);
    pid_t parent = getpid(), pid = fork();
    if (pid == 0) {
        close(ends[0]);
        for (unsigned i = 0; i < pool->workers; i++)
            if (workers[i].pid)
                close(workers[i].socket);
        serve(pool, ends[1], parent);
    }
    int cause = errno;
    close(ends[1]);
    if (pid < 0)
        close(ends[0]);
    else
        *worker = (Worker){.pid = pid, .socket = ends[0]};
    errno = cause;
    return pid > 0;
}

/* Returns its wait status. */
static int stop(Worker *worker)
{
    int status = 0;
    close(worker->socket);
    while (waitpid(worker->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    worker->pid = 0;
    return status;
}

static void assign(const Pool *pool, Worker *workers, Worker *worker, unsigned task)
{
    if (!worker->pid && !start(pool, workers, worker)) {
        g_autofree char *cause = g_strdup_printf("cannot start a worker: %s", g_strerror(errno));
        pool->done(pool->context, task, POOL_LOST, cause);
        return;
    }
    worker->task = task;
    worker->deadline = pool->timeout > 0
                           ? g_get_monotonic_time() + (gint64)(pool->timeout * G_USEC_PER_SEC)
                           : G_MAXINT64;
    send(worker->socket, &task, sizeof task, MSG_NOSIGNAL);
}

/* End the task of a worker that has answered, died or, if not @ready, run out of time. */
static void collect(const Pool *pool, Worker *worker, bool ready)
{
    Reply reply;
    if (ready && recv(worker->socket, &reply, sizeof reply, 0) > 0) {
        pool->done(pool->context, worker->task, reply.outcome, reply.message);
        return;
    }
    kill(worker->pid, SIGKILL);
    int status = stop(worker);
    g_autofree char *cause =
        !ready                ? g_strdup_printf("timed out after %g s (--timeout)", pool->timeout)
        : WIFSIGNALED(status) ? g_strdup_printf("the worker died: %s", strsignal(WTERMSIG(status)))
                              : g_strdup_printf("the worker exited with %d", WEXITSTATUS(status));
    pool->done(pool->context, worker->task, POOL_LOST, cause);
}

/* Wait for an answer or a deadline; false if no worker is left. */
static bool await(const Pool *pool, const Worker *workers, struct pollfd *polls)
{
    gint64 first = G_MAXINT64;
    bool any = false;
    for (unsigned i = 0; i < pool->workers; i++) {
        polls[i] = (struct pollfd){workers[i].pid ? workers[i].socket : -1, POLLIN, 0};
        if (workers[i].pid)
            first = MIN(first, workers[i].deadline);
        any = any || workers[i].pid;
    }
    gint64 milliseconds = (first - g_get_monotonic_time()) / 1000 + 1;
    if (any)
        poll(polls, pool->workers, (int)CLAMP(milliseconds, 0, G_MAXINT));
    return any;
}

void pool_run(const Pool *settings, unsigned count)
{
    Pool pool = *settings;
    pool.workers = MIN(pool.workers, count);
    g_autofree Worker *workers = g_new0(Worker, pool.workers);
    g_autofree struct pollfd *polls = g_new0(struct pollfd, pool.workers);
    unsigned next = 0;
    do {
        gint64 now = g_get_monotonic_time();
        for (unsigned i = 0; i < pool.workers; i++) {
            Worker *worker = &workers[i];
            if (worker->pid && !polls[i].revents && now < worker->deadline)
                continue;
            if (worker->pid)
                collect(&pool, worker, polls[i].revents != 0);
            if (next < count)
                assign(&pool, workers, worker, next++);
            else if (worker->pid)
                stop(worker);
        }
    } while (await(&pool, workers, polls) || next < count);
}
