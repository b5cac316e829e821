#include "app/files/encoding_guess.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "app/files/named_encoding.h"

enum { SAMPLE_BYTES = 2048, WORDS_BYTES = 40, WORDS_CHARACTERS = 22 };

/* In bits. */
enum {
    ASCII_COST = 5,
    PUNCTUATION_COST = 8,
    IDEOGRAPH_COST = 13,
    STRANGER_COST = 18,
    DAMAGE_COST = 40,
    RARE_PAIR_COST = 7,
    ACCENT_COST = 2,
    ODD_NEIGHBOUR_COST = 7,
    CAPITAL_COST = 3,
    CLOSE_MARGIN = 8,
};

typedef enum { SCRIPT_LATIN, SCRIPT_ALPHABET, SCRIPT_IDEOGRAPHS } Script;

/* For each language, its commonest letters beyond ASCII, by falling frequency. A space comes
 * between two languages. */
static const char WESTERN[] = "üäöß éèàêçôîùâûœïë óíáéñúü ãçáéíóêõúâàôº èàùòéìóíçúï äåöé åøæé "
                              "ëéïóèöü äõüöšž ðáíóþæöúéý";
static const char CENTRAL[] = "łęążóśćńź íáěéřýčžšůúňťďó áíýčéúžšťľóňôäďĺŕ áéóöőíüúű čšžćđ ăţşîâ";
static const char CYRILLIC[] =
    "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё оаниівтерскдлумпязьбгчхйцюжшєїщфґъј";
static const char JAPANESE[] =
    "のーンをにしはるすいまでがとスルトたなてれイせんッラリクかこりらもうっきフタシドくさあ";
static const char SIMPLIFIED[] =
    "的一是不在有个了中用为到上文大时以要无数出可和法定件行这字本名动子第移"
    "从我们来对于能下个分成方如果所最后多表将步次问题解盘柱塔左右间归递少需";
static const char TRADITIONAL[] =
    "的一是不在有個了中用為到上文大時以要無數出可和法定件行這字本名動子第移"
    "從我們來對於能下分成方如果所最後多表將步次問題解盤柱塔左右間迴遞少需";
static const char KOREAN[] =
    "다이니을는에지하로의를가수사일스기시자습합서한리정용없은으도있어그인해나대";

typedef struct {
    const char *encoding;
    Script script;
    int rarity; /* of such files, in bits */
    const char *languages;
    struct {
        unsigned first, last, least_second_byte;
    } everyday; /* the pairs of bytes that hold punctuation and the everyday characters */
} Candidate;

static const Candidate CANDIDATES[] = {
    {USUAL_ENCODING, SCRIPT_LATIN, 0, WESTERN, {0}},
    {"GBK", SCRIPT_IDEOGRAPHS, 3, SIMPLIFIED, {0xA1A1, 0xD7FE, 0xA1}},
    {"Shift-JIS", SCRIPT_IDEOGRAPHS, 4, JAPANESE, {0x8140, 0x9872, 0x40}},
    {"Big5", SCRIPT_IDEOGRAPHS, 5, TRADITIONAL, {0xA140, 0xC67E, 0x40}},
    {"EUC-KR", SCRIPT_IDEOGRAPHS, 5, KOREAN, {0xA1A1, 0xC8FE, 0xA1}},
    {"EUC-JP", SCRIPT_IDEOGRAPHS, 8, JAPANESE, {0xA1A1, 0xCFD3, 0xA1}},
    {"CP1250", SCRIPT_LATIN, 3, CENTRAL, {0}},
    {"ISO-8859-2", SCRIPT_LATIN, 6, CENTRAL, {0}},
    {"CP1254", SCRIPT_LATIN, 5, "ıüşçğöİâ", {0}},
    {"CP1257", SCRIPT_LATIN, 8, "šėųžįąūčę āēīšūņļžķģč", {0}},
    {"CP1251", SCRIPT_ALPHABET, 3, CYRILLIC, {0}},
    {"KOI8-R", SCRIPT_ALPHABET, 7, CYRILLIC, {0}},
    {"CP866", SCRIPT_ALPHABET, 6, CYRILLIC, {0}},
    {"CP1253", SCRIPT_ALPHABET, 6, "αοτεινρσηπκμυλςίόάέδγωήχύθφώβξζψϊ", {0}},
    {"CP1255", SCRIPT_ALPHABET, 6, "יוהתלמארבנשקעדפחכסםצטןגזךץף", {0}},
    {"CP1256", SCRIPT_ALPHABET, 6, "اليمورتنةدعبفسحكقهأصطجخإشضغذزىءثئظآؤ،؟", {0}},
    {"CP874", SCRIPT_ALPHABET, 8, "านร่อกเมงั้ลดีวยสตบทปไิขแพคหจชุืใู็ะ์ำผถโซึญฟศภณธษฐฉ", {0}},
};

static bool is_letter(uint32_t character) {
    const utf8proc_category_t category = utf8proc_category((int32_t)character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MN;
}

static bool is_ideograph(uint32_t character) {
    return (character >= 0x3000 && character < 0xD7B0) ||
           (character > 0xFF00 && character < 0xFF5F);
}

/* From 0, or -1 if it is not there before the first space. */
static int rank_in(const char *characters, uint32_t character) {
    const uint32_t small = (uint32_t)utf8proc_tolower((int32_t)character);
    for (int rank = 0; *characters && *characters != ' '; rank++) {
        const uint32_t each = utf8_next(&characters);
        if (each == character || each == small) {
            return rank;
        }
    }
    return -1;
}

static double cost_alone(uint32_t character, Script script, const char *language) {
    if (character < 0x80) {
        return ASCII_COST;
    }
    const int rank = rank_in(language, character);
    if (rank >= 0) {
        return script == SCRIPT_IDEOGRAPHS ? log2(rank + 8) + 3
               : script == SCRIPT_LATIN    ? log2(rank + 2) + 1 + ACCENT_COST
                                           : 3.3 + rank / 7.0;
    }
    if (rank_in("\u00A0\u00AD–—‘’“”„«»…•·×÷°²³½±§©€£¿¡№ªºµ¬®™", character) >= 0) {
        return PUNCTUATION_COST;
    }
    if (character == UTF8_INVALID || character < 0xA0) {
        return DAMAGE_COST;
    }
    return is_ideograph(character) ? IDEOGRAPH_COST : STRANGER_COST;
}

/* Accented letters stand among plain ones, other scripts keep to themselves, capitals start words,
 * and signs stay out of them. */
static double cost_after(uint32_t before, uint32_t character, Script script) {
    if (before < 0x80 && character < 0x80) {
        return 0;
    }
    if (!is_letter(character)) {
        return is_letter(before) && rank_in("±©£¿¡§", character) >= 0 ? ODD_NEIGHBOUR_COST : 0;
    }
    if (rank_in("°²³½", before) >= 0 && utf8proc_islower((int32_t)character)) {
        return ODD_NEIGHBOUR_COST;
    }
    const bool is_capital = character >= 0x80 && utf8proc_isupper((int32_t)character);
    if (!is_letter(before)) {
        return is_capital ? CAPITAL_COST : 0;
    }
    const bool mixes = before < 0x80 || character < 0x80;
    const double neighbour =
        script == SCRIPT_LATIN ? (mixes ? 0 : ACCENT_COST) : (mixes ? ODD_NEIGHBOUR_COST : 0);
    const bool after_small = utf8proc_islower((int32_t)before);
    return neighbour + (!is_capital ? 0 : after_small ? ODD_NEIGHBOUR_COST + CAPITAL_COST : 1);
}

static double cost_in(const char *text, Script script, const char *language) {
    double cost = 0;
    for (uint32_t before = ' '; *text;) {
        const uint32_t character = utf8_next(&text);
        cost += cost_alone(character, script, language) + cost_after(before, character, script);
        before = character;
    }
    return cost;
}

static int rare_pairs(const Candidate *candidate, const char *sample) {
    int count = 0;
    for (const uint8_t *at = (const uint8_t *)sample; at[0] && at[1]; at += 1 + (at[0] >= 0x80)) {
        const unsigned pair = at[0] * 256U + at[1];
        count +=
            at[0] >= 0x80 && (pair < candidate->everyday.first || pair > candidate->everyday.last ||
                              at[1] < candidate->everyday.least_second_byte);
    }
    return count;
}

/* Text in an older encoding makes a character of UTF-8 only now and then, by chance. */
static bool is_mostly_utf8(const char *sample) {
    int characters = 0;
    int strays = 0;
    while (*sample) {
        const char *start = sample;
        utf8_next(&sample);
        characters += sample - start > 1;
        strays += sample - start == 1 && (uint8_t)*start >= 0x80;
    }
    return characters > 2 * strays;
}

static double cost_of(const Candidate *candidate, const char *sample, const char *text) {
    /* Only the usual reading keeps UTF-8, in whatever script, around a stray byte. */
    if (strcmp(candidate->encoding, USUAL_ENCODING) == 0 && is_mostly_utf8(sample)) {
        return -INFINITY;
    }
    double least = INFINITY;
    for (const char *language = candidate->languages; *language;) {
        least = fmin(least, cost_in(text, candidate->script, language));
        language += strcspn(language, " ");
        language += strspn(language, " ");
    }
    const bool has_pairs = candidate->script == SCRIPT_IDEOGRAPHS;
    return least + candidate->rarity +
           (has_pairs ? RARE_PAIR_COST * rare_pairs(candidate, sample) : 0);
}

/* In none of the encodings is such a byte part of another character. */
static bool parts_words(char byte) {
    return (uint8_t)byte <= '"';
}

/* The words that are not ASCII, each followed by a space. */
static void take_sample(const char *bytes, size_t size, char sample[SAMPLE_BYTES]) {
    size_t length = 0;
    for (size_t start = 0, end = 0; start < size && length + 2 < SAMPLE_BYTES; start = ++end) {
        bool is_ascii = true;
        for (; end < size && !parts_words(bytes[end]) && length + end - start + 2 < SAMPLE_BYTES;
             end++) {
            is_ascii &= (uint8_t)bytes[end] < 0x80;
        }
        if (!is_ascii) {
            memcpy(sample + length, bytes + start, end - start);
            length += end - start;
            sample[length++] = ' ';
        }
    }
    sample[length] = '\0';
}

static Phrase first_words(const char *text) {
    const char *end = text;
    for (int count = 0; *end && count < WORDS_CHARACTERS && end - text < WORDS_BYTES; count++) {
        utf8_next(&end);
    }
    const int length = (int)(end - text) - (end > text && end[-1] == ' ');
    return phrase_quoting(phrase("%.*s%s", length, text, *end ? "…" : "").text);
}

typedef struct {
    Guess guess;
    double cost;
    uint64_t text_hash;
} Trial;

static int by_cost(const void *first, const void *second) {
    const Trial *a = first;
    const Trial *b = second;
    const int order = (a->cost > b->cost) - (a->cost < b->cost);
    return order ? order : strcmp(b->guess.encoding, a->guess.encoding);
}

static bool reads_like_an_earlier(const Trial *trials, int index) {
    for (int i = 0; i < index; i++) {
        if (trials[i].text_hash == trials[index].text_hash) {
            return true;
        }
    }
    return false;
}

Guesses encoding_guess(const char *bytes, size_t size) {
    char sample[SAMPLE_BYTES];
    take_sample(bytes, size, sample);
    Trial trials[LENGTH_OF(CANDIDATES)];
    int count = 0;
    for (const Candidate *each = CANDIDATES; each < CANDIDATES + LENGTH_OF(CANDIDATES); each++) {
        Error unused;
        char *text = encoding_decode_as(each->encoding, sample, strlen(sample), &unused);
        if (text) {
            trials[count++] = (Trial){
                {each->encoding, first_words(text)}, cost_of(each, sample, text), text_hash(text)};
        }
        free(text);
    }
    qsort(trials, (size_t)count, sizeof *trials, by_cost);
    Guesses guesses = {0};
    for (int i = 0; i < count && guesses.count < MOST_GUESSES; i++) {
        if (!reads_like_an_earlier(trials, i)) {
            guesses.is_close |= i > 0 && trials[i].cost < trials[0].cost + CLOSE_MARGIN;
            guesses.of[guesses.count++] = trials[i].guess;
        }
    }
    return guesses;
}

const char *guesses_worth_telling(const Guesses *guesses) {
    const char *first = guesses->count > 0 ? guesses->of[0].encoding : NULL;
    return first && (guesses->is_close || strcmp(first, USUAL_ENCODING) != 0) ? first : NULL;
}
