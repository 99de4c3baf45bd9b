"""`preexec_fn=cap` holds a program to little memory and processor time."""

import resource

MEGABYTE = 1 << 20
MEMORY_CAP = 512 * MEGABYTE
PROCESSOR_SECONDS = 20  # only ever reached by a program that has not noticed the limit


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))
