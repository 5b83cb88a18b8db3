/* ICC profiles, through lcms2. */
#pragma once

#include "base/error.h"

#include <lcms2.h>

typedef void Profile;
typedef void Transform;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Profile, cmsCloseProfile)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transform, cmsDeleteTransform)

/* That of a press on coated paper (SWOP), from the machine's own file. */
Profile *profile_of_press(GError **error);

/* It keeps each colour that the other side can show, and its darkest as that side's darkest. Any
 * thread may use it. For only a few colours it is `exact`, and is then quicker to make. */
Transform *profile_transform(Profile *from, cmsUInt32Number from_format, Profile *to,
                             cmsUInt32Number to_format, bool exact);
