#include "base/pipeline.h"

#include <pthread.h> /* not GMutex, which ThreadSanitizer cannot see */

constexpr int AHEAD_PER_JOB = 8; /* enough that one slow item does not idle the other threads */

typedef struct {
    void *item;
    GError *error;
    bool ready;
} Product;

struct Pipeline {
    Work work;
    Progress progress;
    pthread_mutex_t lock;
    pthread_cond_t made, room;
    Product *products; /* a ring */
    size_t window, begun, taken;
    bool stopping;
    pthread_t *helpers;
    size_t helper_count;
};

/* Makes one item if any may be begun. Called, and returns, with the lock held. */
static bool make_one(Pipeline *pipeline)
{
    if (pipeline->begun == MIN(pipeline->work.count, pipeline->taken + pipeline->window))
        return false;
    const size_t index = pipeline->begun++;
    pthread_mutex_unlock(&pipeline->lock);
    Product product = {.ready = true};
    product.item = pipeline->work.make(pipeline->work.context, index, &product.error);
    pthread_mutex_lock(&pipeline->lock);
    pipeline->products[index % pipeline->window] = product;
    pthread_cond_signal(&pipeline->made);
    return true;
}

static void *help(void *data)
{
    Pipeline *pipeline = data;
    pthread_mutex_lock(&pipeline->lock);
    while (!pipeline->stopping && pipeline->begun < pipeline->work.count)
        if (!make_one(pipeline))
            pthread_cond_wait(&pipeline->room, &pipeline->lock);
    pthread_mutex_unlock(&pipeline->lock);
    return nullptr;
}

size_t pipeline_least_ahead(unsigned jobs)
{
    return (size_t)jobs * AHEAD_PER_JOB;
}

Pipeline *pipeline_new(Work work, unsigned jobs, Progress progress)
{
    /* With a head start the caller is busy, and so even one item needs another thread. */
    const size_t threads = CLAMP(work.count + (work.ahead > 0), 1, jobs);
    const size_t window = MAX(threads * AHEAD_PER_JOB, work.ahead);
    Pipeline *pipeline = g_new(Pipeline, 1);
    *pipeline = (Pipeline){.work = work,
                           .progress = progress,
                           .window = window,
                           .products = g_new0(Product, window),
                           .helpers = g_new(pthread_t, threads)};
    pthread_mutex_init(&pipeline->lock, nullptr);
    pthread_cond_init(&pipeline->made, nullptr);
    pthread_cond_init(&pipeline->room, nullptr);
    /* If the system refuses a thread, the others do its share. */
    while (pipeline->helper_count + 1 < threads &&
           pthread_create(&pipeline->helpers[pipeline->helper_count], nullptr, help, pipeline) == 0)
        pipeline->helper_count++;
    return pipeline;
}

void *pipeline_next(Pipeline *pipeline, GError **error)
{
    pthread_mutex_lock(&pipeline->lock);
    Product *next = &pipeline->products[pipeline->taken % pipeline->window];
    while (!next->ready)
        if (!make_one(pipeline))
            pthread_cond_wait(&pipeline->made, &pipeline->lock);
    const Product product = *next;
    *next = (Product){};
    const size_t done = ++pipeline->taken;
    pthread_cond_signal(&pipeline->room);
    pthread_mutex_unlock(&pipeline->lock);

    if (pipeline->progress.report)
        pipeline->progress.report(pipeline->progress.context, pipeline->work.stage, done,
                                  pipeline->work.count);
    if (product.error)
        g_propagate_error(error, product.error);
    return product.item;
}

void pipeline_free(Pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    pipeline->stopping = true;
    pthread_cond_broadcast(&pipeline->room);
    pthread_mutex_unlock(&pipeline->lock);
    for (size_t i = 0; i < pipeline->helper_count; i++)
        pthread_join(pipeline->helpers[i], nullptr);
    for (size_t i = 0; i < pipeline->window; i++) {
        g_clear_pointer(&pipeline->products[i].item, pipeline->work.drop);
        g_clear_error(&pipeline->products[i].error);
    }
    pthread_mutex_destroy(&pipeline->lock);
    pthread_cond_destroy(&pipeline->made);
    pthread_cond_destroy(&pipeline->room);
    g_free(pipeline->products);
    g_free(pipeline->helpers);
    g_free(pipeline);
}
