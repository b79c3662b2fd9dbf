#pragma once

#include "gpu/protocol.h"
#include "gpu/system/system.h"
#include "gpu/worker/driver_api.h"

namespace hansift::gpu {

/// The driver's functions, called so that no result goes unchecked.
class Driver {
public:
    template <class Signature>
    class Call {
    public:
        Call(const Driver& driver, const char* name)
            : m_driver(driver), m_name(name), m_function(reinterpret_cast<Signature*>(driver.find(name))) {}

        /// Throws a Fault of `step` if the call fails.
        template <class... Arguments>
        void operator()(Step step, Arguments... arguments) const {
            check(step, attempt(arguments...));
        }
        /// For a caller that has an answer to failure.
        template <class... Arguments>
        [[nodiscard]] cu::Result attempt(Arguments... arguments) const {
            return m_function(arguments...);
        }
        void check(Step step, cu::Result result, std::string_view log = {}) const {
            if (result != cu::success)
                throw m_driver.faultOf(step, result, log.empty() ? m_name : log);
        }

    private:
        const Driver& m_driver;
        const char* m_name;
        Signature* m_function;
    };

    /// Throws a Fault if there is no driver, or it lacks a function.
    Driver() = default;
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

private:
    void* find(const char* name) const;
    Fault faultOf(Step step, cu::Result result, std::string_view detail) const;

    DriverLibrary m_library;

public:
// NOLINTNEXTLINE(bugprone-macro-parentheses): declarations can't be parenthesized
#define HANSIFT_DECLARE(name, parameters) Call<cu::Result HANSIFT_CUDA_CALL parameters> name{*this, #name};
    HANSIFT_CUDA_FUNCTIONS(HANSIFT_DECLARE)
#undef HANSIFT_DECLARE
};

} // namespace hansift::gpu
