#include "generator/device_report.h"

#include "base/fields.h"

namespace arenite {

bool DeviceReport::all_agree() const {
    return std::ranges::all_of(devices, [](const DeviceEntry& device) {
        return device.error.empty() && (!device.check || device.check->agrees());
    });
}

void fields(Fields& field, DeviceEntry& device) {
    field("name", device.name);
    field("description", device.description);
    field.if_any("error", device.error);
    if (field.reading() ? field.has("agrees_with_cpu") : device.check.has_value()) {
        DeviceCheck& check = device.check ? *device.check : device.check.emplace();
        field("token_logit_error", check.token_logit_error);
        field("voxel_logit_error", check.voxel_logit_error);
        field("tokenizer_gradient_error", check.tokenizer_gradient_error);
        field("transformer_gradient_error", check.transformer_gradient_error);
        field("finish_error", check.finish_error);
        field("surface_error", check.surface_error);
        field.derived("agrees_with_cpu", check.agrees());
    }
    if (field.reading() || device.times) {
        field.group("generation", [&](Fields& timed) {
            GenerationTimes& times = device.times ? *device.times : device.times.emplace();
            timed("side_voxels", device.timed_side_voxels);
            timed("model_s", times.model);

            timed("paper_preset_s", times.paper_preset);
        });
    }
}

void fields(Fields& field, DeviceReport& report) {
    result_fields(field, report);
    field("version", report.version);
    field("libtorch", report.libtorch);
    field("cpu_threads", report.cpu_threads);
    field("devices", report.devices);
    field.needed("report", report.report);
}

std::string describe(const DeviceEntry& device) {
    std::string lines =
        device.description + (device.check ? "\n  " + device.check->describe() : "");
    if (const auto& times = device.times) {
        lines += text("\n  {}³ voxels take {:.3g} s, and with the paper preset {:.3g} s",
                      device.timed_side_voxels, times->model, times->paper_preset);
    }
    return lines + (device.error.empty() ? "" : "\n  It FAILED: " + device.error);
}

} // namespace arenite
