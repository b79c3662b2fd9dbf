#include "app/engine/gpu_advice.h"

#include <QOperatingSystemVersion>

namespace hansift {

using gpu::Fault;
using gpu::Step;

namespace {

bool isForeign(Backend backend) {
    return backend == Backend::Win32 && QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows;
}

} // namespace

QString backendTitle(Backend backend) {
    if (backend == Backend::Auto)
        return GpuFailure::tr("Automatic");
    return std::array{"", "CPU", "GPU x64", "GPU Win32"}[indexOf(backend)];
}

GpuFailure::GpuFailure(const Fault& fault, Backend backend)
    : GpuFailure(describe(fault, backend), explain(fault, backend)) {}

QString GpuFailure::describe(Step step) {
    switch (step) {
    case Step::StartWorker:
        return tr("starting its worker");
    case Step::LoadDriver:
        return tr("loading the driver");
    case Step::StartDriver:
        return tr("starting the driver");
    case Step::OpenDevice:
        return tr("opening the device");
    case Step::LoadCode:
        return tr("loading its code onto the GPU");
    case Step::Allocate:
        return tr("allocating memory");
    case Step::CopyIn:
        return tr("copying to the GPU");
    case Step::Match:
        return tr("matching");
    case Step::CopyOut:
        return tr("copying from the GPU");
    case Step::Check:
        break;
    }
    return tr("checking itself");
}

QString GpuFailure::describe(const Fault& fault, Backend backend) {
    const QString title = backendTitle(backend);
    const QString detail = QString::fromUtf8(fault.detail.view()).trimmed();
    const auto failed = [&](const QString& how) {
        return tr("%1 failed while %2: %3").arg(title, describe(fault.step), how);
    };
    switch (fault.kind) {
    case Fault::Kind::NoDriver:
        return tr("%1 can't run: no NVIDIA driver was found (%2).").arg(title, detail);
    case Fault::Kind::MissingFunction:
        return tr("%1 can't run: the NVIDIA driver is too old, and lacks %2.").arg(title, detail);
    case Fault::Kind::NoWorker:
        return isForeign(backend) ? tr("%1 runs on Windows only.").arg(title)
                                  : tr("%1 can't run: its worker %2 is missing or won't start.").arg(title, detail);
    case Fault::Kind::Crashed:
        return failed(tr("its worker process ended unexpectedly."));
    case Fault::Kind::Hung:
        return failed(tr("its worker process stopped answering."));
    case Fault::Kind::WrongAnswer:
        return failed(tr("it gave a wrong answer without reporting an error."));
    case Fault::Kind::NoSharedMemory:
        return failed(tr("no memory could be shared with its worker (%1).").arg(detail));
    case Fault::Kind::None:
    case Fault::Kind::Cuda:
        break;
    }
    return failed(QString("%1 (%2), %3 [%4].")
                      .arg(QString::fromUtf8(fault.name.view()), QString::number(fault.code),
                           QString::fromUtf8(fault.text.view()), detail));
}

GpuFailure::Explanation GpuFailure::explain(const Fault& fault, Backend backend) {
    switch (fault.kind) {
    case Fault::Kind::NoDriver:
        return {
            tr("This computer has no NVIDIA card, or no driver for it. Install NVIDIA's driver (the CUDA Toolkit is "
               "not needed), or use the CPU, which gives the same results."),
            Remedy::UseCpu};
    case Fault::Kind::MissingFunction:
        return explainCode(36, backend);
    case Fault::Kind::NoWorker:
        if (isForeign(backend))
            return {tr("Use GPU x64."), Remedy::UseX64};
        return {tr("Install HanSift again, and see whether a virus scanner has removed the file."), Remedy::UseCpu};
    case Fault::Kind::Crashed:
    case Fault::Kind::Hung:
        return {
            tr("The driver has crashed or frozen, or another program ended the worker. If it happens again, restart "
               "the computer and update the driver."),
            Remedy::Retry};
    case Fault::Kind::WrongAnswer:
        return {
            tr("The driver or the card is faulty, so its results are not used. Set the card to its stock clocks and "
               "install the driver again; \"hansift doctor\" shows which link is broken."),
            Remedy::UseCpu};
    case Fault::Kind::NoSharedMemory:
        return {tr("The computer is short of memory. Close other programs."), Remedy::Retry};
    case Fault::Kind::None:
    case Fault::Kind::Cuda:
        break;
    }
    return explainCode(fault.code, backend);
}

GpuFailure::Explanation GpuFailure::explainCode(i32 code, Backend backend) {
    const bool is32Bit = backend == Backend::Win32;
    if (is32Bit && (code == 100 || code == 218 || code == 801))
        return {tr("The card is probably too new for 32-bit CUDA, which ends with the GeForce RTX 40 series. Use GPU "
                   "x64; if that finds no card either, its advice applies."),
                Remedy::UseX64};
    switch (code) {
    case 2:
        if (is32Bit)
            return {tr("Other programs hold the GPU's memory, or the dictionary is too large for a 32-bit process. "
                       "Close them, or use GPU x64."),
                    Remedy::UseX64};
        return {tr("Other programs hold so much of the GPU's memory that even the smallest buffers don't fit. Close "
                   "games, AI tools and other programs that use it."),
                Remedy::Retry};
    case 34:
        return {tr("The CUDA Toolkit's stub library was loaded in place of the driver. Install NVIDIA's driver, and "
                   "take the stubs folder off the library path."),
                Remedy::UpdateDriver};
    case 35:
    case 36:
    case 222:
        return {tr("The driver is too old. Update it: HanSift needs version 384 or newer."), Remedy::UpdateDriver};
    case 46:
        return {tr("Another program has the GPU to itself, or its compute mode forbids its use. Close that program, or "
                   "set the compute mode to default with nvidia-smi."),
                Remedy::Retry};
    case 100:
        return {tr("The driver sees no GPU. It may be disabled, switched off by a laptop's power saving, absent from a "
                   "virtual machine, or hidden by the variable CUDA_VISIBLE_DEVICES. Enable it, or use the CPU."),
                Remedy::UseCpu};
    case 101:
        return {tr("There is no GPU with that number. Choose another; \"hansift doctor\" lists them."), Remedy::UseCpu};
    case 200:
        return {tr("The driver can't read HanSift's GPU code. Update the driver; if that doesn't help, install HanSift "
                   "again."),
                Remedy::UpdateDriver};
    case 209:
        return {tr("The card is too old: HanSift needs a GeForce GTX 750 or newer. Use the CPU."), Remedy::UseCpu};
    case 218:
    case 221:
        return {tr("The driver's compiler is missing, or refused HanSift's GPU code. Install the driver again."),
                Remedy::UpdateDriver};
    case 700:
        return {tr("The GPU used a wrong address. That is a bug in HanSift, or an unstable overclock. Set the card to "
                   "its stock clocks, and please report it if it happens again."),
                Remedy::Retry};
    case 701:
        return {tr("The card has too few registers or threads for HanSift's code. Please report this with the card's "
                   "name, and use the CPU."),
                Remedy::UseCpu};
    case 702:
        return {
            tr("The system's watchdog reset the GPU because it was busy for two seconds. HanSift's own launches are "
               "far shorter, so close other programs that use the GPU. Don't change the watchdog's registry settings."),
            Remedy::Retry};
    case 719:
        return {tr("The GPU faulted or was reset. Check its temperature, power supply and clocks."), Remedy::Retry};
    case 803:
    case 804:
        return {tr("The parts of the driver don't match, usually because it has just been updated. Restart the "
                   "computer; if that doesn't help, install the driver again."),
                Remedy::UpdateDriver};
    case 999:
        return {
            tr("The driver has lost the GPU, as can happen after sleep or a driver update. Restart the computer; if "
               "that doesn't help, install the driver again."),
            Remedy::Retry};
    default:
        return {tr("HanSift has no advice for this code. Updating the driver often helps, and the CPU gives the same "
                   "results."),
                Remedy::UseCpu};
    }
}

} // namespace hansift
