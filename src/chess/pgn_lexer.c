#include "chess/pgn_lexer.h"

#include <string.h>

#include "base/utf8.h"
#include "chess/pgn_limits.h"
#include "chess/pgn_symbols.h"

enum {
    MAX_NUMBER_DIGITS = 6,
};

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_space(char character) {
    return character != '\0' && (unsigned char)character <= ' ';
}

// People put commas between moves, and dots stand alone in "27. ... Rxd4".
static bool is_separator(char character) {
    return is_space(character) || character == ',' || character == '.';
}

static bool ends_word(char character) {
    static const bool MARKS[256] = {
        ['{'] = true, ['}'] = true, ['('] = true, [')'] = true, ['['] = true, [';'] = true,
        [','] = true, ['$'] = true, ['!'] = true, ['?'] = true, ['*'] = true,
    };
    return (unsigned char)character <= ' ' || MARKS[(unsigned char)character];
}

// Reads a line, or makes the token that says why there is none.
static bool read_line(PgnLexer *lexer) {
    const LineStatus status = text_stream_next(lexer->stream, &lexer->line, &lexer->error);
    lexer->cursor = status == LINE_READ ? lexer->line.text : NULL;
    lexer->at_line_start = true;
    if (status != LINE_READ) {
        lexer->token.kind = status == LINE_END ? PGN_TOKEN_END : PGN_TOKEN_ERROR;
    }
    return status == LINE_READ;
}

static bool find_token(PgnLexer *lexer) {
    for (;;) {
        if (lexer->cursor != NULL) {
            char *cursor = lexer->cursor;
            while (is_separator(*cursor)) {
                cursor++;
            }
            lexer->cursor = cursor;
            if (*cursor == '%' && lexer->at_line_start) {
                lexer->cursor = NULL; // the standard's escape: a line for other programs
            } else if (*cursor != '\0') {
                return true;
            } else {
                lexer->after_blank_line |= lexer->at_line_start;
            }
        }
        if (!read_line(lexer)) {
            return false;
        }
    }
}

static void set_comment(PgnLexer *lexer, const char *text, const char *end) {
    while (text < end && is_space(*text)) {
        text++;
    }
    while (end > text && is_space(end[-1])) {
        end--;
    }
    lexer->token.kind = PGN_TOKEN_COMMENT;
    lexer->token.text = text;
    lexer->token.length = (size_t)(end - text);
}

static void refuse_unclosed_comment(PgnLexer *lexer) {
    error_set(&lexer->error, "unclosed_comment", "the comment that \"{\" opens is never closed");
    lexer->error.line = lexer->token.line;
    lexer->token.kind = PGN_TOKEN_ERROR;
}

// A tag line inside a comment is a quotation if the next brace closes. Otherwise the comment was
// left open, and must not swallow the games that follow.
static bool comment_closes_ahead(PgnLexer *lexer) {
    const char *brace = strpbrk(lexer->line.text, "{}");
    if (brace != NULL) {
        return *brace == '}';
    }
    const char found = text_stream_look_ahead(lexer->stream, "{}", PGN_MAX_COMMENT, &lexer->line);
    lexer->cursor = lexer->line.text;
    return found == '}';
}

static void scan_long_comment(PgnLexer *lexer) {
    Buffer *comment = &lexer->comment;
    buffer_truncate(comment, 0);
    bool known_to_close = false;
    for (;;) {
        const size_t length = strcspn(lexer->cursor, "}");
        // What is past the limit is dropped here; the reader then refuses the comment.
        if (comment->length <= 2 * (size_t)PGN_MAX_COMMENT) {
            buffer_append(comment, lexer->cursor, length);
            buffer_append_char(comment, '\n');
        }
        if (lexer->cursor[length] == '}') {
            lexer->cursor += length + 1;
            break;
        }
        if (!read_line(lexer)) {
            if (lexer->token.kind == PGN_TOKEN_END) {
                refuse_unclosed_comment(lexer);
            }
            return;
        }
        if (!known_to_close && pgn_begins_tag(lexer->cursor + strspn(lexer->cursor, " \t"))) {
            known_to_close = comment_closes_ahead(lexer);
            if (!known_to_close) {
                refuse_unclosed_comment(lexer);
                return;
            }
        }
    }
    lexer->at_line_start = false;
    set_comment(lexer, buffer_text(comment), buffer_text(comment) + comment->length);
    if (comment->failed) {
        error_out_of_memory(&lexer->error);
        lexer->token.kind = PGN_TOKEN_ERROR;
    }
}

static void scan_comment(PgnLexer *lexer) {
    char *text = ++lexer->cursor;
    char *end = strchr(text, '}');
    if (end == NULL) {
        scan_long_comment(lexer);
        return;
    }
    set_comment(lexer, text, end);
    lexer->cursor = end + 1;
}

// The new text must be no longer. Spaces before it keep the length.
static void overwrite(char *old, size_t length, const Buffer *text) {
    memset(old, ' ', length - text->length);
    memcpy(old + length - text->length, buffer_text(text), text->length);
}

// Rewrites the typography of a word in place, where plain forms always fit. False if there was
// nothing to change.
static bool make_plain(char *word, size_t length) {
    Buffer plain = {0};
    utf8_append_plain(&plain, word, length);
    const bool changed =
        !plain.failed && (plain.length != length || memcmp(plain.data, word, length) != 0);
    if (changed) {
        overwrite(word, length, &plain);
    }
    buffer_free(&plain);
    return changed;
}

// False if the word was rewritten, and must be scanned again.
static bool scan_word(PgnLexer *lexer) {
    char *word = lexer->cursor;
    char *end = word + 1;
    unsigned char all_bits = (unsigned char)*word;
    while ((*word == '!' || *word == '?') && (*end == '!' || *end == '?')) {
        end++;
    }
    for (; !ends_word(*end); end++) {
        all_bits |= (unsigned char)*end;
    }
    const bool on_last_rank = end[-1] == '1' || end[-1] == '8';
    if (*end == '(' && on_last_rank && end[1] >= 'A' && end[2] == ')') {
        for (end += strlen("(Q)"); *end == '+' || *end == '#';) {
            end++;
        }
    }
    if (all_bits >= 0x80 && make_plain(word, (size_t)(end - word))) {
        return false;
    }
    lexer->token.kind = PGN_TOKEN_WORD;
    lexer->token.length = (size_t)(end - word);
    lexer->cursor = end;
    return true;
}

static bool scan_result(PgnLexer *lexer) {
    const size_t length = pgn_match_result(lexer->cursor, &lexer->token.result);
    lexer->token.kind = PGN_TOKEN_RESULT;
    lexer->token.length = length;
    lexer->cursor += length;
    return length > 0;
}

static bool scan_number(PgnLexer *lexer) {
    char *end = lexer->cursor;
    int number = 0;
    for (int digits = 0; is_digit(*end) && digits < MAX_NUMBER_DIGITS; digits++) {
        number = number * 10 + *end++ - '0';
    }
    if (*end != '.' && number <= 1 && scan_result(lexer)) {
        return true;
    }
    if (number == 0) { // "0-0" and "0000" are moves
        return scan_result(lexer);
    }
    if (is_digit(*end) || *end == '-' || *end == '/') {
        return false;
    }
    while (*end == '.') {
        end++;
    }
    lexer->token.kind = PGN_TOKEN_NUMBER;
    lexer->token.number = number;
    lexer->token.length = (size_t)(end - lexer->cursor);
    lexer->cursor = end;
    return true;
}

static bool scan_bracket(PgnLexer *lexer) {
    char *text = lexer->cursor;
    if (text[1] == '%' || text[1] == '#') { // a command or a diagram mark that lost its braces
        char *end = text + strcspn(text, "]");
        lexer->cursor = end + (*end == ']');
        set_comment(lexer, text, lexer->cursor);
        return true;
    }
    if (!(lexer->among_tags && lexer->token.starts_line) && !pgn_begins_tag(text)) {
        return false;
    }
    char *rest = pgn_cut_tag(text, &lexer->token.text, &lexer->token.value);
    if (rest != NULL) {
        lexer->token.kind = PGN_TOKEN_TAG;
        lexer->cursor = rest;
    }
    return rest != NULL;
}

static void scan_single(PgnLexer *lexer, PgnTokenKind kind) {
    lexer->token.kind = kind;
    lexer->token.length = 1;
    lexer->cursor++;
}

static void scan_parenthesis(PgnLexer *lexer) {
    const size_t remark = pgn_match_remark(lexer->cursor);
    if (remark > 0) {
        set_comment(lexer, lexer->cursor, lexer->cursor + remark);
        lexer->cursor += remark;
    } else {
        scan_single(lexer, PGN_TOKEN_OPEN);
    }
}

// False if the text was rewritten, and must be scanned again.
static bool scan_token(PgnLexer *lexer) {
    const char first = *lexer->cursor;
    if (is_digit(first)) {
        return scan_number(lexer) || scan_word(lexer);
    }
    switch (first) {
    case '{':
        scan_comment(lexer);
        return true;
    case ';':
        set_comment(lexer, lexer->cursor + 1, lexer->line.text + lexer->line.length);
        pgn_lexer_skip_line(lexer);
        return true;
    case '(':
        scan_parenthesis(lexer);
        return true;
    case ')':
        scan_single(lexer, PGN_TOKEN_CLOSE);
        return true;
    case '[':
        return scan_bracket(lexer) || scan_word(lexer);
    case '*':
    case '\xC2': // the first byte of "½"
        return scan_result(lexer) || scan_word(lexer);
    default:
        return scan_word(lexer);
    }
}

void pgn_lexer_next(PgnLexer *lexer) {
    PgnToken *token = &lexer->token;
    while (find_token(lexer)) {
        token->text = lexer->cursor;
        token->line = lexer->line.number;
        token->starts_line = lexer->at_line_start;
        token->starts_paragraph = lexer->after_blank_line;
        lexer->at_line_start = false;
        lexer->after_blank_line = false;
        if (scan_token(lexer)) {
            return;
        }
        lexer->at_line_start = token->starts_line;
        lexer->after_blank_line = token->starts_paragraph;
    }
}

void pgn_lexer_shorten_word(PgnLexer *lexer, size_t length) {
    lexer->cursor -= lexer->token.length - length;
    lexer->token.length = length;
}

void pgn_lexer_respell_word(PgnLexer *lexer, size_t length, const Buffer *spelling) {
    lexer->cursor -= lexer->token.length;
    overwrite(lexer->cursor, length, spelling);
    lexer->at_line_start = lexer->token.starts_line;
    lexer->after_blank_line = lexer->token.starts_paragraph;
    pgn_lexer_next(lexer);
}

bool pgn_lexer_word_follows_number(const PgnLexer *lexer) {
    const char *before = lexer->token.text;
    while (before > lexer->line.text && (is_separator(before[-1]) || before[-1] == ')')) {
        before--;
    }
    const char *digits_end = before;
    while (before > lexer->line.text && is_digit(before[-1])) {
        before--;
    }
    return before < digits_end &&
           (before == lexer->line.text || is_space(before[-1]) || before[-1] == '(');
}

void pgn_lexer_skip_line(PgnLexer *lexer) {
    lexer->cursor = NULL;
}

bool pgn_lexer_comment_follows(const PgnLexer *lexer) {
    if (lexer->cursor == NULL) {
        return false;
    }
    const char next = lexer->cursor[strspn(lexer->cursor, " \t")];
    return next == '{' || next == ';';
}

void pgn_lexer_free(PgnLexer *lexer) {
    buffer_free(&lexer->comment);
}
