// The release number. The build reads it from here.
#ifndef KIBITZ_BASE_VERSION_H
#define KIBITZ_BASE_VERSION_H

#define KIBITZ_VERSION "0.1.0"

#endif
