#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "log.h"
#include "server.h"

enum { EXIT_USAGE = 2 };

static int serve(const settings *config)
{
    /* Blocked before any thread starts, so that only sigwait sees them. */
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGTERM);
    sigaddset(&stop_signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);
    signal(SIGPIPE, SIG_IGN);

    server service;
    if (!server_start(&service, config))
        return EXIT_FAILURE;
    int received;
    sigwait(&stop_signals, &received);
    log_line(config, LOG_INFO, "Stopping");
    server_stop(&service);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    settings config;
    if (!settings_load(&config, argc, argv))
        return EXIT_USAGE;
    if (config.wants_help)
        settings_print_help();
    else if (config.wants_version)
        printf("luoshu %s\n", luoshu_version());
    else
        return serve(&config);
    return EXIT_SUCCESS;
}
