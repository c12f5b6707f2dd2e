#pragma once

#include "ui/pages/page.h"
#include "ui/parameter_form.h"
#include "ui/tasks/generation.h"
#include "ui/views/picture.h"
#include "ui/views/rock_viewer.h"

namespace arenite::ui {

/// Generates rock for the current grid, and shows it beside a scan.
class GeneratePage : public Page {
    Q_OBJECT

public:
    explicit GeneratePage(Workbench& workbench);

    void generate(const Completion& then = [] {});

private:
    void refresh() override;
    /// Moves the seed on, so that the next order gives other rock.
    GenerationOrder take_order(Index realisations);

    QLabel* size_;
    operations::GenerateParameters generation_;
    ParameterForm* form_;
    QDoubleSpinBox* realisations_;
    QCheckBox* beside_ = nullptr;
    Picture* section_;
    RockViewer* viewer_;
    bool growing_ = false;
};

} // namespace arenite::ui
