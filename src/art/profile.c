#include "art/profile.h"

Profile *profile_of_press(GError **error)
{
    Profile *profile = cmsOpenProfileFromFile(PRESS_PROFILE, "r");
    if (!profile)
        error_failed(error, "CMYK needs the press profile " PRESS_PROFILE
                            "; install Ghostscript's profiles, which Debian has in libgs-common");
    return profile;
}

Transform *profile_transform(Profile *from, cmsUInt32Number from_format, Profile *to,
                             cmsUInt32Number to_format, bool exact)
{
    return cmsCreateTransform(from, from_format, to, to_format, INTENT_RELATIVE_COLORIMETRIC,
                              cmsFLAGS_BLACKPOINTCOMPENSATION | cmsFLAGS_NOCACHE |
                                  (exact ? cmsFLAGS_NOOPTIMIZE : 0));
}
