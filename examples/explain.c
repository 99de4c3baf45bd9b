// cc explain.c $(pkg-config --cflags --libs kibitz) -o explain
// ./explain "1.e4 e5 2.Bc4 Nc6 3.Qh5"
#include <kibitz.h>
#include <stdio.h>

int main(int argc, char **argv) {
    Kibitz *kibitz = kibitz_open();
    if (kibitz == NULL) {
        return 1;
    }
    kibitz_set(kibitz, "level", "beginner");
    const char *text = kibitz_explain(kibitz, argc > 1 ? argv[1] : "startpos", KIBITZ_TEXT);
    const bool explained = text != NULL;
    if (explained) {
        fputs(text, stdout);
    } else {
        fprintf(stderr, "%s\n", kibitz_error_message(kibitz));
    }
    kibitz_close(kibitz);
    return explained ? 0 : 1;
}
