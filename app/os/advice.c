#include "app/os/advice.h"

#ifdef _WIN32

Message os_advice_on_ffmpeg(void) {
    return message(
        "video and GIF need ffmpeg.exe, which is neither beside hanoi.exe nor on the "
        "PATH; get it from ffmpeg.org, or run 'winget install ffmpeg' and start hanoi again");
}

Message os_advice_on_fonts(const char *packages) {
    (void)packages;
    return message(
        "try adding their language in Windows Settings, or installing a font that has them");
}

#else

Message os_advice_on_ffmpeg(void) {
    return message("video and GIF need the ffmpeg program, which is not on the PATH; get it "
                   "with 'sudo apt install ffmpeg' or 'brew install ffmpeg', or from ffmpeg.org");
}

Message os_advice_on_fonts(const char *packages) {
    return message("on Debian or Ubuntu, try installing %s", packages);
}

#endif
