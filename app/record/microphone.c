#include "app/record/microphone.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

enum { BUFFER_SAMPLES = SAMPLE_RATE / 50 };

static const double METER_DECIBELS = 60;
static const double METER_FALL = 1.5; /* of its length, in a second */

bool microphone_open(Microphone *microphone, Error *error) {
    const SDL_AudioSpec wanted = {
        .freq = SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = BUFFER_SAMPLES};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return fail_with(error, message_verbatim(SDL_GetError()));
    }
    microphone->device = SDL_OpenAudioDevice(NULL, true, &wanted, NULL, 0);
    if (!microphone->device) {
        fail_with(error, message_verbatim(SDL_GetError()));
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    SDL_PauseAudioDevice(microphone->device, false);
    return true;
}

void microphone_close(Microphone *microphone) {
    if (microphone->device) {
        SDL_CloseAudioDevice(microphone->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    microphone->device = 0;
    microphone->level = 0;
}

static void measure(Microphone *microphone, int count) {
    int peak = 1;
    for (int i = 0; i < count; i++) {
        peak = SDL_max(peak, abs(microphone->heard[i]));
    }
    const double level = 1 + 20 * log10(peak / -(double)INT16_MIN) / METER_DECIBELS;
    microphone->level = fmax(fmax(level, 0), microphone->level - METER_FALL * count / SAMPLE_RATE);
}

int microphone_listen(Microphone *microphone) {
    if (!microphone->device) {
        return 0;
    }
    const Uint32 size =
        SDL_DequeueAudio(microphone->device, microphone->heard, sizeof microphone->heard);
    if (size == sizeof microphone->heard) {
        SDL_ClearQueuedAudio(microphone->device);
    }
    const int count = (int)(size / sizeof *microphone->heard);
    measure(microphone, count);
    return count;
}

bool microphone_is_lost(const Microphone *microphone) {
    return microphone->device && SDL_GetAudioDeviceStatus(microphone->device) == SDL_AUDIO_STOPPED;
}
