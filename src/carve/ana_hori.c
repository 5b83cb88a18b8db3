/* Ana-hori (digging): walk until stuck, then restart from a random visited cell. */
#include "carve/methods.h"

void ana_hori_carve(const Carver *carver)
{
    carver_grow(carver, 1, false);
}
