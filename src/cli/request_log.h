// The server's log: a line on standard error for each request. Each serves as ServerSettings.log.
#ifndef KIBITZ_CLI_REQUEST_LOG_H
#define KIBITZ_CLI_REQUEST_LOG_H

#include "server/server.h"

void request_log_text(void *context, const RequestRecord *record);
void request_log_json(void *context, const RequestRecord *record);

#endif
