#include "cpus.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where each version of cgroups keeps a quota, and the period that it is a share of. */
typedef struct hierarchy {
    const char *controller, *mount, *quota_file, *period_file;
    int period_word;
} hierarchy;

static const hierarchy hierarchies[] = {
    {"", "/sys/fs/cgroup", "cpu.max", "cpu.max", 1},
    {"cpu", "/sys/fs/cgroup/cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us", 0},
};

/* The file's first or second word. 0 if it is missing, or is no number, as "max" is not. */
static long long read_number(const char *folder, const char *name, int word)
{
    char path[2 * PATH_MAX], words[2][32] = {"", ""};
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (file == NULL)
        return 0;
    int count = fscanf(file, "%31s %31s", words[0], words[1]);
    fclose(file);
    return count > word ? strtoll(words[word], NULL, 10) : 0;
}

/* A group is held to the quotas of its parents too. */
static int within_quotas(int cpus, const char *root, const hierarchy *of, const char *group)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s%s%s", root, of->mount, group);
    for (size_t top = strlen(root) + strlen(of->mount); strlen(folder) >= top;) {
        long long quota = read_number(folder, of->quota_file, 0),
                  period = read_number(folder, of->period_file, of->period_word);
        if (quota > 0 && period > 0 && (quota - 1) / period < cpus)
            cpus = (int)((quota - 1) / period + 1);
        *strrchr(folder, '/') = '\0';
    }
    return cpus;
}

/* A line of /proc/self/cgroup is "0::/group", or "4:cpu,cpuacct:/group" in version 1. */
static int within_line(int cpus, const char *root, char *line)
{
    strsep(&line, ":");
    char *controllers = strsep(&line, ":");
    const char *group = strsep(&line, "\n");
    for (const char *name; group != NULL && (name = strsep(&controllers, ",")) != NULL;)
        for (size_t i = 0; i < sizeof hierarchies / sizeof hierarchies[0]; i++)
            if (strcmp(name, hierarchies[i].controller) == 0)
                cpus = within_quotas(cpus, root, &hierarchies[i], group);
    return cpus;
}

int cpus_available(const char *root)
{
    cpu_set_t allowed;
    int cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    char path[PATH_MAX], line[PATH_MAX / 2];
    snprintf(path, sizeof path, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(path, "re");
    if (groups == NULL)
        return cpus;
    while (fgets(line, sizeof line, groups) != NULL)
        cpus = within_line(cpus, root, line);
    fclose(groups);
    return cpus;
}
