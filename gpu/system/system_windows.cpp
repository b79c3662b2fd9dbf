#include "gpu/protocol.h"
#include "gpu/system/system.h"

#include <windows.h>
#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <cstdio>
#include <thread>

namespace hansift::gpu {
namespace {

/// By number, as the system's own message is in its code page.
std::string lastError() {
    return "Windows error " + std::to_string(GetLastError());
}

HANDLE toHandle(std::intptr_t handle) {
    return reinterpret_cast<HANDLE>(handle); // NOLINT(performance-no-int-to-ptr): a handle is no address
}

} // namespace

SharedMemory::SharedMemory(u64 bytes) : m_bytes(bytes) {
    static std::atomic<u32> serial;
    m_name = "Local\\hansift-" + std::to_string(GetCurrentProcessId()) + "-" + std::to_string(++serial);
    m_handle = reinterpret_cast<std::intptr_t>(CreateFileMappingA(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE,
                                                                  static_cast<DWORD>(bytes >> 32),
                                                                  static_cast<DWORD>(bytes), m_name.c_str()));
    map();
}

SharedMemory::SharedMemory(std::string name, u64 bytes)
    : m_name(std::move(name)), m_bytes(static_cast<std::size_t>(bytes)),
      m_handle(reinterpret_cast<std::intptr_t>(OpenFileMappingA(FILE_MAP_WRITE, FALSE, m_name.c_str()))) {
    map();
}

void SharedMemory::map() {
    if (m_handle != 0)
        m_data = static_cast<std::byte*>(MapViewOfFile(toHandle(m_handle), FILE_MAP_WRITE, 0, 0, 0));
    if (m_data)
        return;
    const std::string reason = lastError();
    if (m_handle != 0)
        CloseHandle(toHandle(m_handle));
    throw Fault{.kind = Fault::Kind::NoSharedMemory, .step = Step::Allocate, .detail = {reason}};
}

SharedMemory::~SharedMemory() {
    UnmapViewOfFile(m_data);
    CloseHandle(toHandle(m_handle));
}

// From System32 only, so that a file beside the user's texts can't pose as the driver.
DriverLibrary::DriverLibrary() : m_handle(LoadLibraryExW(L"nvcuda.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32)) {
    if (!m_handle)
        throw Fault{.kind = Fault::Kind::NoDriver, .step = Step::LoadDriver, .detail = {"nvcuda.dll: " + lastError()}};
}

void* DriverLibrary::function(const char* name) const {
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(m_handle), name));
}

void becomeWorkerOf(u32 parentId) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    // The client explains a crash; a dialog box would only keep it waiting.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    std::thread([parentId] {
        WaitForSingleObject(OpenProcess(SYNCHRONIZE, FALSE, parentId), INFINITE);
        TerminateProcess(GetCurrentProcess(), 1);
    }).detach();
}

} // namespace hansift::gpu
