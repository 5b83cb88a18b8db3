/* Carrying a request out: its stages, in order. */
#pragma once

#include "publish/request.h"
#include "publish/resolution.h"

typedef struct {
    uint32_t cells, stars; /* of the first maze */
    size_t sheets;
    size_t pages; /* 0 if none were laid out */
    Vec paper;
    double gutter, spine;
    unsigned fewest_answers;
    bool captions;
    size_t blank_page_count;
    bool is_spine_blank;
    bool has_model_drawn_art;
    GArray *coarse_pictures; /* of PictureResolution */
    GPtrArray *unshown;      /* the columns of data that no page shows */
} Summary;

void summary_clear(Summary *summary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Summary, summary_clear)

/* Either every file is written, or none is touched. */
bool publish(const Request *request, Outbox *outbox, Progress progress, Summary *summary,
             GError **error);
