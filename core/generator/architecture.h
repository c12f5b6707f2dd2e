#pragma once

#include "base/grid.h"

#include <variant>

namespace arenite {

/// In the compact preset, the side of the cube of voxels that one token stands for.
inline constexpr Index token_voxels = 8;

inline constexpr Index max_levels = 3;

/// Networks that train on a laptop.
struct CompactSizes {
    Index codes = 2048;
    Index code_dimensions = 8;
    Index fine_channels = 48;   ///< of the tokenizer, at one value for 4³ voxels
    Index coarse_channels = 96; ///< of the tokenizer, at one value a token
    Index embedding_channels = 48;
    Index width = 128;
    Index layers = 4;
    Index heads = 4;
    /// The scales of tokens. With 0, training takes them from its scans.
    Index levels = 0;
    /// Whether it is told each cell's grain size and rock type, besides its porosity.
    bool cell_properties = true;

    /// The side of the smallest cube of rock that the preset can learn from.
    [[nodiscard]] static Index training_side() { return cell_voxels; }
    /// The memory that training needs beside the scans, in bytes.
    [[nodiscard]] static double training_bytes() { return 0; }
};

/// How the paper trains one of its networks.
struct PaperSchedule {
    Index epochs = 0;
    Index crops_per_epoch = 0;
    Index batch = 0;
    double learning_rate = 0;

    [[nodiscard]] Index steps() const { return epochs * crops_per_epoch / batch; }
};

/// Tables 2 and 3 of arXiv:2410.21462.
struct PaperSizes {
    Index codes = 3000;
    Index code_dimensions = 256;
    Index groups = 16;
    std::array<Index, 5> encoder_channels{16, 64, 128, 256, 512};
    std::array<Index, 6> decoder_channels{512, 256, 256, 64, 16, 16};
    Index encoder_blocks = 2;
    Index decoder_blocks = 3;
    Index embedding_channels = 3000;
    Index condition_channels = 100;
    Index width = 1080;
    Index layers = 12;
    Index heads = 12;
    PaperSchedule tokenizer{25, 32000, 20, 5e-4};
    PaperSchedule transformer{50, 20000, 32, 2e-4};

    [[nodiscard]] static Index training_side() { return 2 * cell_voxels; }
    /// At the paper's width the weights take 1.5 GB. With moments, gradients, the best weights and
    /// the copies that a checkpoint makes, there are up to nine of them.
    [[nodiscard]] double training_bytes() const {
        const double share = static_cast<double>(width) / static_cast<double>(PaperSizes().width);
        return 13e9 * share * share;
    }
};

using Architecture = std::variant<CompactSizes, PaperSizes>;

/// In the order of the alternatives of Architecture.
inline constexpr std::array preset_names{"compact", "paper"};

inline const char* preset_name(const Architecture& architecture) {
    return preset_names.at(architecture.index());
}

/// `word` must be the name of one.
inline Architecture preset_named(std::string_view word) {
    return word == "paper" ? Architecture(PaperSizes()) : Architecture(CompactSizes());
}

inline bool knows_cell_properties(const Architecture& architecture) {
    const auto* compact = std::get_if<CompactSizes>(&architecture);
    return compact != nullptr && compact->cell_properties;
}

inline Index training_side(const Architecture& architecture) {
    return std::visit([](const auto& sizes) { return sizes.training_side(); }, architecture);
}

} // namespace arenite
