/* How many CPUs this process can keep busy. */
#ifndef SERVER_CPUS_H
#define SERVER_CPUS_H

/*
 * The CPUs that it may run on, or its cgroup's quota rounded up if that is less. `root` is put
 * before /proc and /sys, and is "" outside a test.
 */
int cpus_available(const char *root);

#endif
