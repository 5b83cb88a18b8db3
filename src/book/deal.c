#include "book/deal.h"

#include "book/backdrop.h"
#include "book/content.h"
#include "book/fit.h"

constexpr int MOST_ENTRIES = 100;   /* that are tried on one page of the contents */
constexpr size_t LEAST_ENTRIES = 5; /* on its last */

/* Once something has gone wrong, each step does nothing; so none has to check the one before. */
typedef struct {
    Plan *plan;
    const Book *book;
    Fitter *fitter;
    GError *error;
    size_t parts; /* that have begun, and so have their pages in the bookmarks */
    const char *origin;
} Dealer;

/* The free pages that bring their own words. */
static const struct {
    const char *page;
    Word heading, text; /* WORD_COUNT for none */
    bool keepsake;      /* it is written on or cut out, so it is a right-hand page */
} worded_pages[] = {
    {"belongs-to", WORD_BELONGS_TO, WORD_COUNT, true},
    {"how-to", WORD_HOW_TO, WORD_HOW_TO_TEXT, false},
    {"how-to-spell", WORD_HOW_TO_SPELL, WORD_HOW_TO_TEXT, false},
    {"how-to-count", WORD_HOW_TO_COUNT, WORD_HOW_TO_TEXT, false},
    {"how-to-keys", WORD_HOW_TO_KEYS, WORD_HOW_TO_TEXT, false},
    {"how-to-floors", WORD_HOW_TO_FLOORS, WORD_HOW_TO_TEXT, false},
    {"how-to-bridges", WORD_HOW_TO_BRIDGES, WORD_HOW_TO_TEXT, false},
    {"certificate", WORD_CERTIFICATE, WORD_CERTIFICATE_TEXT, true},
    {"notes", WORD_NOTES, WORD_COUNT, false},
};

static bool has_stopped(const Dealer *dealer)
{
    return dealer->error || dealer->plan->misfit.kind;
}

static void stop_at(Dealer *dealer, Misfit misfit)
{
    if (!misfit.kind || has_stopped(dealer))
        return;
    misfit.text = misfit.text ? g_string_chunk_insert(dealer->plan->strings, misfit.text) : nullptr;
    misfit.origin = misfit.origin ? misfit.origin : dealer->origin;
    dealer->plan->misfit = misfit;
}

static size_t page_count(const Dealer *dealer)
{
    return dealer->plan->leaves->len;
}

static void pad_to(Dealer *dealer, size_t multiple)
{
    while (page_count(dealer) % multiple)
        g_array_append_vals(dealer->plan->leaves, &(Leaf){.kind = LEAF_BLANK}, 1);
}

/* Begins a part that has a line in the contents. */
static void mark_part(Dealer *dealer)
{
    g_array_index(dealer->plan->bookmarks, Bookmark, dealer->parts++).page = page_count(dealer);
}

static void begin_part(Dealer *dealer)
{
    if (dealer->book->batch)
        return;
    pad_to(dealer, dealer->book->openers || dealer->book->single_sided ? 2 : 1);
    mark_part(dealer);
}

/* The author's text must not be lost on a page that has no place for it. */
static void expect_shown(Dealer *dealer, const Leaf *leaf, const char *field, bool given)
{
    if (given && !g_hash_table_contains(dealer->plan->used, field))
        stop_at(dealer, (Misfit){MISFIT_UNSHOWN, .page = leaf->page, .text = field});
}

static void forget_own_fields(const Dealer *dealer)
{
    static const char *const own[] = {"heading", "text", "image"};
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++)
        g_hash_table_remove(dealer->plan->used, own[i]);
}

static Arrangement add_leaf(Dealer *dealer, const Leaf *leaf)
{
    Arrangement arrangement = {.flowed = SIZE_MAX, .entries = leaf->count};
    if (!has_stopped(dealer) &&
        leaf_measure(dealer->plan, leaf, page_count(dealer), &arrangement, &dealer->error))
        stop_at(dealer, leaf_text_misfit(leaf->page, &arrangement));
    g_array_append_vals(dealer->plan->leaves, leaf, 1);
    return arrangement;
}

/* Adds the page, and as many more as its text runs on to. */
static void add_pages(Dealer *dealer, Leaf leaf, bool titled)
{
    leaf.kind = LEAF_OTHER;
    leaf.opens = true;
    forget_own_fields(dealer);
    size_t flowed = add_leaf(dealer, &leaf).flowed;
    expect_shown(dealer, &leaf, "heading", titled);
    expect_shown(dealer, &leaf, "text", leaf.text);
    expect_shown(dealer, &leaf, "image", leaf.image);
    while (!has_stopped(dealer) && leaf.text && flowed != SIZE_MAX && leaf.text[flowed]) {
        leaf = (Leaf){LEAF_OTHER, "text", .heading = leaf.heading, .text = leaf.text + flowed};
        flowed = add_leaf(dealer, &leaf).flowed;
        if (!flowed || flowed == SIZE_MAX)
            stop_at(dealer, (Misfit){MISFIT_TEXT, .page = leaf.page});
    }
}

static Leaf free_leaf(const Book *book, const FreePage *free, bool *keepsake)
{
    Leaf leaf = {
        .page = free->page, .heading = free->title, .text = free->text, .image = free->image};
    *keepsake = false;
    for (size_t i = 0; i < G_N_ELEMENTS(worded_pages); i++) {
        if (!g_str_equal(free->page, worded_pages[i].page))
            continue;
        *keepsake = worded_pages[i].keepsake;
        if (!leaf.heading)
            leaf.heading = language_word(&book->language, worded_pages[i].heading);
        if (!leaf.text && worded_pages[i].text != WORD_COUNT)
            leaf.text = language_word(&book->language, worded_pages[i].text);
    }
    leaf.text = leaf.text && *leaf.text ? leaf.text : nullptr;
    return leaf;
}

/* Its line in the contents, or null. */
static const char *listed_title(const Book *book, const FreePage *free)
{
    bool keepsake;
    const char *title = free_leaf(book, free, &keepsake).heading;
    return title && *title && !g_str_equal(free->page, "belongs-to") ? title : nullptr;
}

static void add_free_page(Dealer *dealer, const FreePage *free)
{
    bool keepsake;
    const Leaf leaf = free_leaf(dealer->book, free, &keepsake);
    dealer->origin = free->origin;
    for (uint32_t i = 0; i < free->count; i++) {
        /* A picture may be for colouring in, and felt pens soak through. */
        pad_to(dealer,
               keepsake || (dealer->book->single_sided && !free->front && leaf.image) ? 2 : 1);
        if (i == 0 && listed_title(dealer->book, free))
            mark_part(dealer);
        add_pages(dealer, leaf, free->title);
    }
    dealer->origin = nullptr;
}

/* Adds the free pages from `*next` on that come before that chapter; or before the answers, for
 * one past the last. */
static void add_free_pages(Dealer *dealer, size_t *next, size_t before)
{
    const Book *book = dealer->book;
    for (; *next < book->free_page_count && !book->free_pages[*next].back &&
           book->free_pages[*next].before == before;
         ++*next)
        add_free_page(dealer, &book->free_pages[*next]);
}

static void add_contents(Dealer *dealer)
{
    const size_t total = dealer->plan->bookmarks->len;
    pad_to(dealer, 2);
    for (size_t first = 0; first < total && !has_stopped(dealer);) {
        const Leaf leaf = {
            LEAF_CONTENTS,   "contents",
            .first = first,  .count = MIN(MOST_ENTRIES, total - first),
            .opens = !first, .heading = language_word(&dealer->book->language, WORD_CONTENTS)};
        const size_t placed = add_leaf(dealer, &leaf).entries;
        /* A line or two must not be left alone on the next page. */
        const size_t rest = total - first - placed;
        const bool widowed = rest && rest < LEAST_ENTRIES && placed >= 2 * LEAST_ENTRIES;
        const size_t shown = widowed ? total - first - LEAST_ENTRIES : MAX(1, placed);
        g_array_index(dealer->plan->leaves, Leaf, page_count(dealer) - 1).count = shown;
        first += shown;
    }
}

/* The contents comes before the first page that it lists. */
static void add_front(Dealer *dealer, size_t *next)
{
    const Book *book = dealer->book;
    add_pages(dealer, (Leaf){.page = "title"}, false);
    add_pages(dealer, (Leaf){.page = "copyright"}, false);
    if (book->dedication)
        add_pages(dealer, (Leaf){.page = "dedication"}, false);
    pad_to(dealer, 2);
    for (; *next < book->free_page_count && book->free_pages[*next].front &&
           !listed_title(book, &book->free_pages[*next]);
         ++*next)
        add_free_page(dealer, &book->free_pages[*next]);
    if (book->contents)
        add_contents(dealer);
    if (!book->introduction)
        return;
    begin_part(dealer);
    add_pages(dealer,
              (Leaf){.page = "text",
                     .heading = language_word(&book->language, WORD_INTRODUCTION),
                     .text = book->introduction},
              false);
}

static Misfit try_mazes(Dealer *dealer, Leaf *leaf)
{
    Misfit misfit = {.kind = MISFIT_NONE};
    fitter_try(dealer->fitter, leaf, page_count(dealer), &misfit, &dealer->error);
    return misfit;
}

static void add_mazes(Dealer *dealer, const Leaf *leaf, size_t *page_of)
{
    for (size_t i = leaf->first; i < leaf->first + leaf->count; i++)
        page_of[i] = page_count(dealer);
    g_array_append_vals(dealer->plan->leaves, leaf, 1);
}

static void add_opener(Dealer *dealer, const Chapter *chapter)
{
    add_pages(dealer, (Leaf){.page = "opener", .chapter = chapter, .text = chapter->text}, false);
}

/* A chapter's heading that crowds out the mazes below it gets a page of its own after all. */
static void make_room_below_heading(Dealer *dealer, Leaf *leaf)
{
    if (try_mazes(dealer, leaf).kind != MISFIT_CELLS)
        return;
    add_opener(dealer, leaf->chapter);
    pad_to(dealer, dealer->book->single_sided ? 2 : 1);
    leaf->opens = false;
    leaf->text = nullptr;
}

static void add_chapter(Dealer *dealer, const Chapter *chapter)
{
    const Book *book = dealer->book;
    const bool opener = !book->batch && book->openers;
    dealer->origin = chapter->origin;
    begin_part(dealer);
    if (opener)
        add_opener(dealer, chapter);
    for (size_t done = 0; done < chapter->count && !has_stopped(dealer);
         done += chapter->per_page) {
        pad_to(dealer, book->single_sided ? 2 : 1);
        Leaf leaf = {LEAF_PUZZLES,
                     book->crop ? "figures" : "puzzles",
                     chapter,
                     .first = chapter->first + done,
                     .count = MIN(chapter->per_page, chapter->count - done),
                     .slots = chapter->per_page,
                     .opens = !done,
                     .text = done || opener ? nullptr : chapter->text};
        if (leaf.text)
            forget_own_fields(dealer);
        if (leaf.opens && !book->batch && !opener)
            make_room_below_heading(dealer, &leaf);
        stop_at(dealer, try_mazes(dealer, &leaf));
        expect_shown(dealer, &leaf, "text", leaf.text);
        add_mazes(dealer, &leaf, dealer->plan->page_of);
    }
    pad_to(dealer, book->single_sided ? 2 : 1);
    dealer->origin = nullptr;
}

/* Each page takes as many answers as stay large enough to read, and they fill it. */
static void add_answers(Dealer *dealer)
{
    const Book *book = dealer->book;
    Plan *plan = dealer->plan;
    const char *word = language_word(&book->language, WORD_ANSWERS);
    g_autofree char *heading =
        book->batch && book->title ? g_strconcat(book->title, ": ", word, nullptr) : g_strdup(word);
    begin_part(dealer);
    for (size_t first = 0; first < plan->count && !has_stopped(dealer);) {
        const unsigned wanted = (unsigned)MIN(book->answers, plan->count - first);
        Leaf leaf = {
            LEAF_ANSWERS,    book->crop ? "figures" : "answers",
            .first = first,  .slots = wanted + 1,
            .opens = !first, .heading = g_string_chunk_insert_const(plan->strings, heading)};
        Misfit misfit;
        do {
            leaf.count = --leaf.slots;
            leaf.terse = false;
            misfit = try_mazes(dealer, &leaf);
            leaf.terse = misfit.kind && book_is_bound(book);
            misfit = leaf.terse ? try_mazes(dealer, &leaf) : misfit;
        } while (misfit.kind && leaf.slots > 1);
        stop_at(dealer, misfit);
        add_mazes(dealer, &leaf, plan->answer_page_of);
        if (leaf.slots < wanted)
            plan->fewest_answers = MIN(plan->fewest_answers, leaf.slots);
        first += leaf.count;
    }
}

static void deal(Dealer *dealer)
{
    const Book *book = dealer->book;
    const Printer *printer = book->printer;
    size_t next = 0;
    if (!book->batch)
        add_front(dealer, &next);
    for (size_t i = 0; i < book->chapter_count && !book->key; i++) {
        add_free_pages(dealer, &next, i);
        add_chapter(dealer, &book->chapters[i]);
    }
    add_free_pages(dealer, &next, book->chapter_count);
    if (book->answers)
        add_answers(dealer);
    for (; next < book->free_page_count; next++)
        add_free_page(dealer, &book->free_pages[next]);
    if (printer->pdfx && page_count(dealer) &&
        plan_leaf(dealer->plan, page_count(dealer) - 1)->kind)
        g_array_append_vals(dealer->plan->leaves, &(Leaf){.kind = LEAF_BLANK}, 1);
    pad_to(dealer, printer->folded ? 4 : printer->shop ? 2 : 1);
}

static void list_part(Plan *plan, const char *title)
{
    if (title)
        g_array_append_vals(plan->bookmarks,
                            &(Bookmark){g_string_chunk_insert(plan->strings, title), 0}, 1);
}

/* The lines of the contents, in the order that `deal` comes to them. Their pages are not known. */
static void list_parts(Plan *plan)
{
    const Book *book = &plan->book;
    const Language *language = &book->language;
    list_part(plan, book->introduction ? language_word(language, WORD_INTRODUCTION) : nullptr);
    const FreePage *free = book->free_pages;
    const FreePage *end = free + book->free_page_count;
    for (size_t i = 0; i <= book->chapter_count; i++) {
        for (; free < end && !free->back && free->before == i; free++)
            list_part(plan, listed_title(book, free));
        g_autofree char *numbered = language_numbered(language, WORD_CHAPTER, i + 1);
        if (i < book->chapter_count)
            list_part(plan, book->chapters[i].title ? book->chapters[i].title : numbered);
    }
    list_part(plan, book->answers ? language_word(language, WORD_ANSWERS) : nullptr);
    for (; free < end; free++)
        list_part(plan, listed_title(book, free));
}

Plan *deal_pages(const Book *book, const Record *records, size_t count, Supplies supplies,
                 GError **error)
{
    g_autoptr(Plan) plan = g_new(Plan, 1);
    *plan = (Plan){.book = *book,
                   .records = records,
                   .count = count,
                   .supplies = supplies,
                   .leaves = g_array_new(FALSE, FALSE, sizeof(Leaf)),
                   .bookmarks = g_array_new(FALSE, FALSE, sizeof(Bookmark)),
                   .page_of = g_new0(size_t, count),
                   .answer_page_of = g_new0(size_t, count),
                   .fields = content_book_fields(book, records, count),
                   .used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr),
                   .strings = g_string_chunk_new(256)};
    plan->is_title_replaced = true;
    for (size_t i = 0; i < count; i++)
        plan->is_title_replaced &= g_strcmp0(records[i].title, book->title) != 0;
    if (!backdrop_prepare(plan, error))
        return nullptr;
    if (!book->batch)
        list_parts(plan);
    /* A wider gutter can make more pages, which can need a wider gutter. */
    do {
        plan->gutter = printer_gutter(book->printer, plan->leaves->len);
        plan->fewest_answers = book->answers;
        g_array_set_size(plan->leaves, 0);
        g_autoptr(Fitter) fitter = fitter_new(plan);
        Dealer dealer = {.plan = plan, .book = &plan->book, .fitter = fitter};
        deal(&dealer);
        if (dealer.error) {
            g_propagate_error(error, dealer.error);
            return nullptr;
        }
    } while (!plan->misfit.kind && printer_gutter(book->printer, plan->leaves->len) > plan->gutter);
    return g_steal_pointer(&plan);
}
