// What FreeXL needs on Windows, made from the system's own functions: conversion to UTF-8, and paths in UTF-8.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// A converter is the number of its code page.
typedef void* iconv_t;
enum { Utf16CodePage = 1200, WesternCodePage = 1252, LongestPath = 32768 };

static iconv_t iconv_open(const char* to, const char* from) {
    const int page = strcmp(from, "UTF-16LE") == 0 ? Utf16CodePage : strncmp(from, "CP", 2) == 0 ? atoi(from + 2) : 0;
    return (iconv_t)(intptr_t)(page == 0 ? WesternCodePage : page);
}

static int iconv_close(iconv_t converter) {
    return 0;
}

/// FreeXL converts whole strings, and leaves room enough.
static size_t iconv(iconv_t converter, char** in, size_t* inLeft, char** out, size_t* outLeft) {
    const UINT page = (UINT)(intptr_t)converter;
    wchar_t* wide = calloc(*inLeft + 1, sizeof(wchar_t));
    if (!wide)
        return (size_t)-1;
    int length = (int)(*inLeft / sizeof(wchar_t));
    if (page == Utf16CodePage)
        memcpy(wide, *in, *inLeft);
    else
        length = MultiByteToWideChar(page, 0, *in, (int)*inLeft, wide, (int)*inLeft);
    const int written = WideCharToMultiByte(CP_UTF8, 0, wide, length, *out, (int)*outLeft, NULL, NULL);
    free(wide);
    *outLeft -= (size_t)written;
    return written == 0 && *inLeft > 0 ? (size_t)-1 : 0;
}

static FILE* openByUtf8Path(const char* path) {
    wchar_t wide[LongestPath];
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LongestPath) ? _wfopen(wide, L"rb") : NULL;
}
#define fopen(path, mode) openByUtf8Path(path)
