// A file has a section for each side to move and, with pawns, for each of the files a to d. Its
// header lists each section's men, then each one's compression; the sections' indexes, block sizes
// and blocks follow, and last a checksum.
#include "knowledge/tables/syzygy_file.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "chess/types.h"

enum {
    MAGIC_SIZE = 4,
    CHECKSUM_SIZE = 16,
    BLOCK_ALIGNMENT = 64,
    PAWN_FILES = 4,
    PAWN_RANKS = 6,
    PAWN_SQUARES = 48,
    MAX_SECTIONS = PAWN_FILES * COLOR_COUNT,
    MAX_EXPONENT = 30,
    INDEX_ENTRY_SIZE = 6,
    SYMBOL_SIZE = 3,
    MAPS_PER_SECTION = 4,
    // The placings, up to symmetry, of three unlike men and of the two kings.
    TRIPLE_PLACINGS = 31332,
    KING_PLACINGS = 462,
};

enum {
    HAS_BOTH_SIDES = 0x01, // of the file
    IS_MAPPED = 0x02,      // of a section, as are the rest
    HAS_WIDE_MAPS = 0x10,
    IS_CONSTANT = 0x80,
};

static const uint32_t WDL_MAGIC = 0x5d23e871;
static const uint32_t DTZ_MAGIC = 0xa50c66d7;
static const char LETTERS[] = "PNBRQK"; // a man's code is 1 + its place here, + 8 if it is black
static const char CUT_OFF[] = "is cut off";
static const char DAMAGED[] = "is damaged";

typedef struct Section {
    uint8_t men[SYZYGY_MAX_MEN];
    unsigned flags;
    uint64_t positions;
    uint64_t directory_size; // the index and the block sizes
    uint64_t blocks_size;
} Section;

typedef struct Header {
    FILE *file;
    uint64_t at;
    const char *fault; // the first
    const char *name;
    int men;
    int section_count;
    Section sections[MAX_SECTIONS];
} Header;

static void refuse_unless(Header *header, bool is_sound, const char *fault) {
    header->fault = header->fault == NULL && !is_sound ? fault : header->fault;
}

static uint32_t read_number(Header *header, int bytes) {
    uint32_t number = 0;
    for (int i = 0; i < bytes; i++) {
        const int byte = getc(header->file);
        refuse_unless(header, byte != EOF, CUT_OFF);
        number |= (uint32_t)(uint8_t)byte << (8 * i);
    }
    header->at += (uint64_t)bytes;
    return number;
}

static void skip(Header *header, uint64_t bytes) {
    header->at += bytes;
    refuse_unless(header, fseeko(header->file, (off_t)header->at, SEEK_SET) == 0, CUT_OFF);
}

static uint64_t choose(int count, int from) {
    uint64_t ways = 1;
    for (int i = 0; i < count; i++) {
        ways = ways * (uint64_t)int_max(from - i, 0) / (uint64_t)(i + 1);
    }
    return ways;
}

static int count_letter(const char *text, size_t length, char letter) {
    int count = 0;
    for (size_t i = 0; i < length; i++) {
        count += text[i] == letter;
    }
    return count;
}

static int count_code(const Header *header, const Section *section, int code) {
    return count_letter((const char *)section->men, (size_t)header->men, (char)code);
}

static int run_length(const Header *header, const Section *section, int first) {
    int end = first;
    while (end < header->men && section->men[end] == section->men[first]) {
        end++;
    }
    return end - first;
}

static bool sides_match(const Header *header, const Section *section, Color first_named) {
    const size_t first_length = strcspn(header->name, "v");
    const char *second = header->name + first_length + 1;
    for (int type = PAWN; type <= KING; type++) {
        if (count_code(header, section, 1 + type + 8 * (int)first_named) !=
                count_letter(header->name, first_length, LETTERS[type]) ||
            count_code(header, section, 1 + type + 8 * (int)color_opponent(first_named)) !=
                count_letter(second, strcspn(second, "."), LETTERS[type])) {
            return false;
        }
    }
    return true;
}

static bool has_pawns(const Header *header) {
    return strchr(header->name, 'P') != NULL;
}

static bool both_have_pawns(const Header *header) {
    return strstr(header->name, "Pv") != NULL && strstr(header->name, "P.") != NULL;
}

// The men are placed in runs of the same kind, the first run up to symmetry.
static uint64_t count_positions(const Header *header, const Section *section, int file) {
    uint64_t positions = 0;
    int placed = 0;
    if (has_pawns(header)) {
        placed = run_length(header, section, 0);
        // The leading pawn's comrades stand further from the edge, or as far and further up.
        for (int rank = 0; rank < PAWN_RANKS; rank++) {
            positions += choose(placed - 1, PAWN_SQUARES - 1 - 2 * (file * PAWN_RANKS + rank));
        }
        const int others = both_have_pawns(header) ? run_length(header, section, placed) : 0;
        positions *= choose(others, PAWN_SQUARES - placed);
        placed += others;
    } else {
        int unlike = 0;
        for (int i = 0; i < header->men; i++) {
            unlike += count_code(header, section, section->men[i]) == 1;
        }
        placed = int_min(unlike, 3);
        positions = placed == 3 ? TRIPLE_PLACINGS : KING_PLACINGS;
    }
    while (placed < header->men) {
        const int run = run_length(header, section, placed);
        positions *= choose(run, SQUARE_COUNT - placed);
        placed += run;
    }
    return positions;
}

static void read_men(Header *header, int sides) {
    for (int file = 0; file < (has_pawns(header) ? PAWN_FILES : 1); file++) {
        Section *sections = &header->sections[header->section_count];
        header->section_count += sides;
        skip(header, both_have_pawns(header) ? 2 : 1); // the order of the runs
        for (int man = 0; man < header->men; man++) {
            const uint32_t codes = read_number(header, 1);
            for (int side = 0; side < sides; side++) {
                sections[side].men[man] = (codes >> (4 * side)) & 0x0F;
            }
        }
        for (Section *section = sections; section < sections + sides; section++) {
            refuse_unless(
                header, sides_match(header, section, WHITE) || sides_match(header, section, BLACK),
                "holds another ending");
            section->positions = count_positions(header, section, file);
        }
    }
    skip(header, header->at % 2);
}

static void read_compression(Header *header, Section *section) {
    section->flags = read_number(header, 1);
    const uint32_t block_exponent = read_number(header, 1);
    if (section->flags & IS_CONSTANT) {
        return;
    }
    const uint32_t span_exponent = read_number(header, 1);
    const uint32_t spare_blocks = read_number(header, 1);
    const uint64_t blocks = read_number(header, 4);
    const uint32_t longest_code = read_number(header, 1);
    const uint32_t shortest_code = read_number(header, 1);
    if (block_exponent > MAX_EXPONENT || span_exponent > MAX_EXPONENT ||
        shortest_code > longest_code) {
        refuse_unless(header, false, DAMAGED);
        return;
    }
    skip(header, 2 * (uint64_t)(longest_code - shortest_code + 1));
    const uint64_t symbols = read_number(header, 2);
    skip(header, SYMBOL_SIZE * symbols + symbols % 2);
    const uint64_t spans = (section->positions + (1U << span_exponent) - 1) >> span_exponent;
    section->directory_size = INDEX_ENTRY_SIZE * spans + 2 * (blocks + spare_blocks);
    section->blocks_size = blocks << block_exponent;
}

static void skip_distance_maps(Header *header) {
    for (int i = 0; i < header->section_count; i++) {
        const unsigned flags = header->sections[i].flags;
        refuse_unless(header, !(flags & IS_MAPPED) || !(flags & HAS_WIDE_MAPS),
                      "has distances that are too long for this Fathom");
        for (int map = 0; map < MAPS_PER_SECTION && (flags & IS_MAPPED); map++) {
            skip(header, read_number(header, 1));
        }
    }
    skip(header, header->at % 2);
}

static uint64_t aligned(uint64_t size) {
    return (size + BLOCK_ALIGNMENT - 1) / BLOCK_ALIGNMENT * BLOCK_ALIGNMENT;
}

static uint64_t promised_size(Header *header) {
    const bool is_wdl = strstr(header->name, ".rtbw") != NULL;
    refuse_unless(header, read_number(header, MAGIC_SIZE) == (is_wdl ? WDL_MAGIC : DTZ_MAGIC),
                  "is not a Syzygy table");
    const uint32_t flags = read_number(header, 1);
    read_men(header, is_wdl && (flags & HAS_BOTH_SIDES) ? COLOR_COUNT : 1);
    uint64_t directories = 0;
    uint64_t blocks = 0;
    for (int i = 0; i < header->section_count; i++) {
        read_compression(header, &header->sections[i]);
        directories += header->sections[i].directory_size;
        blocks += aligned(header->sections[i].blocks_size);
    }
    if (!is_wdl) {
        skip_distance_maps(header);
    }
    return aligned(header->at + directories) + blocks + CHECKSUM_SIZE;
}

// A download may take its full size at once, and hold zeros where it has not got to.
static bool has_checksum(Header *header) {
    static const uint8_t BLANK[CHECKSUM_SIZE] = {0};
    uint8_t checksum[CHECKSUM_SIZE];
    return fseeko(header->file, -CHECKSUM_SIZE, SEEK_END) == 0 &&
           fread(checksum, sizeof checksum, 1, header->file) == 1 &&
           memcmp(checksum, BLANK, sizeof checksum) != 0;
}

int syzygy_name_men(const char *name) {
    const char *rest = name;
    int men = 0;
    for (const char *separator = "v."; *separator != '\0'; separator++) {
        const size_t length = rest[0] == 'K' ? 1 + strspn(rest + 1, "QRBNP") : 0;
        if (length == 0 || rest[length] != *separator) {
            return 0;
        }
        men += (int)length;
        rest += length + 1;
    }
    const bool is_table = strcmp(rest, "rtbw") == 0 || strcmp(rest, "rtbz") == 0;
    return is_table && men > COLOR_COUNT && men <= SYZYGY_MAX_MEN ? men : 0;
}

const char *syzygy_file_fault(const char *path, const char *name) {
    struct stat status;
    const bool is_file = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    Header header = {
        .file = is_file ? fopen(path, "rbe") : NULL, .name = name, .men = syzygy_name_men(name)};
    if (header.file == NULL) {
        return "cannot be read";
    }
    const uint64_t size = promised_size(&header);
    refuse_unless(&header, has_checksum(&header), CUT_OFF);
    (void)fclose(header.file);
    refuse_unless(&header, (uint64_t)status.st_size >= size, CUT_OFF);
    refuse_unless(&header, status.st_size % BLOCK_ALIGNMENT == CHECKSUM_SIZE, DAMAGED);
    return header.fault;
}
