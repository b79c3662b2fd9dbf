#include "gpu/protocol.h"
#include "gpu/system/system.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

namespace hansift::gpu {
namespace {

[[noreturn]] void failToShare(std::intptr_t file) {
    const std::string reason = std::generic_category().message(errno);
    close(static_cast<int>(file));
    throw Fault{.kind = Fault::Kind::NoSharedMemory, .step = Step::Allocate, .detail = {reason}};
}

} // namespace

SharedMemory::SharedMemory(u64 bytes) : m_bytes(bytes), m_handle(memfd_create("hansift", MFD_CLOEXEC)) {
    if (m_handle < 0 || ftruncate(static_cast<int>(m_handle), static_cast<off_t>(bytes)) != 0)
        failToShare(m_handle);
    m_name = "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(m_handle);
    map();
}

SharedMemory::SharedMemory(std::string name, u64 bytes)
    : m_name(std::move(name)), m_bytes(bytes), m_handle(open(m_name.c_str(), O_RDWR | O_CLOEXEC)) {
    if (m_handle < 0)
        failToShare(m_handle);
    map();
}

void SharedMemory::map() {
    void* data = mmap(nullptr, m_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, static_cast<int>(m_handle), 0);
    if (data == MAP_FAILED)
        failToShare(m_handle);
    m_data = static_cast<std::byte*>(data);
}

SharedMemory::~SharedMemory() {
    munmap(m_data, m_bytes);
    close(static_cast<int>(m_handle));
}

DriverLibrary::DriverLibrary() : m_handle(dlopen("libcuda.so.1", RTLD_NOW)) {
    if (!m_handle)
        throw Fault{.kind = Fault::Kind::NoDriver, .step = Step::LoadDriver, .detail = {dlerror()}};
}

void* DriverLibrary::function(const char* name) const {
    return dlsym(m_handle, name);
}

void becomeWorkerOf(u32 parentId) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (kill(static_cast<pid_t>(parentId), 0) != 0) // It has ended already.
        std::_Exit(1);
}

} // namespace hansift::gpu
