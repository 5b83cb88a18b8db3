#include "analyze/heaviest.h"

/* An index into a skeleton. Its joints keep the order of their nodes, so the root is 0. */
typedef uint32_t Joint;
constexpr Joint NO_JOINT = UINT32_MAX;

struct Skeleton {
    const Tree *tree;
    const Candidates *candidates;
    uint32_t count;
    Node *node;
    Joint *parent;
    Joint *tips; /* of each candidate */
};

Skeleton *skeleton_new(const Tree *tree, const Candidates *candidates)
{
    g_autofree Joint *joint_of = BULK_FILLED(Joint, tree->count, 0xff);
    joint_of[0] = 0;
    uint32_t count = 1;
    for (uint32_t i = 0; i < candidates->count; i++)
        for (Node node = candidates->nodes[i]; joint_of[node] == NO_JOINT;
             node = tree->parent[node])
            joint_of[node] = count++;

    Skeleton *skeleton = g_new(Skeleton, 1);
    *skeleton = (Skeleton){tree,
                           candidates,
                           count,
                           BULK_NEW(Node, count),
                           BULK_NEW(Joint, count),
                           BULK_NEW(Joint, candidates->count)};
    for (Node node = 0, joint = 0; joint < count; node++) {
        skeleton->node[joint] = node;
        joint += joint_of[node] != NO_JOINT;
    }
    for (Joint joint = 0; joint < count; joint++) {
        const Node node = skeleton->node[joint];
        joint_of[node] = joint;
        skeleton->parent[joint] = joint ? joint_of[tree->parent[node]] : NO_JOINT;
    }
    for (uint32_t i = 0; i < candidates->count; i++)
        skeleton->tips[i] = joint_of[candidates->nodes[i]];
    return skeleton;
}

void skeleton_free(Skeleton *skeleton)
{
    g_free(skeleton->node);
    g_free(skeleton->parent);
    g_free(skeleton->tips);
    g_free(skeleton);
}

static Pair pair_of(const Skeleton *skeleton, Joint first, Joint second)
{
    return (Pair){skeleton->node[first], skeleton->node[second]};
}

static bool is_apart(const Skeleton *skeleton, Pair pair)
{
    const Tree *tree = skeleton->tree;
    return ends_are_apart(tree->maze->grid, tree->cell[pair.first], tree->cell[pair.second],
                          skeleton->candidates->apart);
}

/* The heaviest way down from a joint to a candidate. */
typedef struct {
    uint32_t weight; /* one more than the sum, so that 0 means none yet */
    Joint tip;
} Chain;

/* The heaviest route between candidates, or from one to the root, however near they are. Linear. */
static Pair heaviest_of_all(const Skeleton *skeleton, const uint8_t *weights)
{
    g_autofree Chain *chains = BULK_FILLED(Chain, skeleton->count, 0);
    for (uint32_t i = 0; i < skeleton->candidates->count; i++)
        chains[skeleton->tips[i]] = (Chain){1, skeleton->tips[i]};
    Pair best = {NO_NODE, NO_NODE};
    uint32_t best_weight = 0;
    /* A joint's own weight is added only when its chain passes to its parent. */
    for (Joint joint = skeleton->count - 1; joint > 0; joint--) {
        const Joint parent = skeleton->parent[joint];
        const Chain chain = {chains[joint].weight + weights[joint], chains[joint].tip};
        const uint32_t through = chains[parent].weight + weights[parent] + chain.weight;
        if (chains[parent].weight && through > best_weight) {
            best_weight = through;
            best = pair_of(skeleton, chains[parent].tip, chain.tip);
        }
        if (chain.weight > chains[parent].weight)
            chains[parent] = chain;
    }
    return skeleton->candidates->to_root ? pair_of(skeleton, chains[0].tip, 0) : best;
}

/* Each two candidates are weighed where their ways to the root meet. */
static Pair heaviest_apart(const Skeleton *skeleton, const uint8_t *weights)
{
    const uint32_t count = skeleton->count;
    g_autofree uint32_t *sums = BULK_NEW(uint32_t, count);     /* of the weights from the root */
    g_autofree Joint *first = BULK_FILLED(Joint, count, 0xff); /* of the candidates below it */
    g_autofree Joint *next = BULK_FILLED(Joint, count, 0xff);
    g_autofree uint32_t *farthest = BULK_FILLED(uint32_t, count, 0); /* of their sums */
    for (Joint joint = 0; joint < count; joint++)
        sums[joint] = (joint ? sums[skeleton->parent[joint]] : 0) + weights[joint];
    for (uint32_t i = 0; i < skeleton->candidates->count; i++) {
        const Joint tip = skeleton->tips[i];
        first[tip] = tip;
        farthest[tip] = sums[tip];
    }
    Pair best = {NO_NODE, NO_NODE};
    int64_t most = -1;
    for (Joint joint = count - 1; joint > 0; joint--) {
        const Joint parent = skeleton->parent[joint];
        const int64_t shared = 2 * (int64_t)sums[parent] - weights[parent];
        Joint last = NO_JOINT;
        for (Joint a = first[parent]; a != NO_JOINT; last = a, a = next[a]) {
            if (sums[a] + farthest[joint] - shared <= most)
                continue;
            for (Joint b = first[joint]; b != NO_JOINT; b = next[b]) {
                if (sums[a] + sums[b] - shared > most &&
                    is_apart(skeleton, pair_of(skeleton, a, b))) {
                    most = sums[a] + sums[b] - shared;
                    best = pair_of(skeleton, a, b);
                }
            }
        }
        *(last == NO_JOINT ? &first[parent] : &next[last]) = first[joint];
        farthest[parent] = MAX(farthest[parent], farthest[joint]);
    }
    return best;
}

Pair heaviest_pair(const Skeleton *skeleton, bool branching)
{
    const Tree *tree = skeleton->tree;
    g_autofree uint8_t *weights = BULK_FILLED(uint8_t, skeleton->count, 1);
    for (Joint joint = 0; branching && joint < skeleton->count; joint++)
        weights[joint] = (uint8_t)(links_count(tree->maze, tree->cell[skeleton->node[joint]]) - 1);
    const Pair pair = heaviest_of_all(skeleton, weights);
    return is_apart(skeleton, pair) ? pair : heaviest_apart(skeleton, weights);
}
