/* Finding and opening a network file. */
#ifndef STORE_NETWORKS_H
#define STORE_NETWORKS_H

#include <g2048/engine.h>

/* Opens the network at `path`, or with NULL the one named by $G2048_NET, or else the one shipped
 * beside the program. The message of a failure names the file. */
g2048_status networks_open(const char *path, g2048_network **network, g2048_error *error);

#endif
