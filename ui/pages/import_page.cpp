#include "ui/pages/import_page.h"

#include "base/installation.h"
#include "io/volumes/volume_files.h"
#include "project/file_kind.h"
#include "ui/dialogs/file_choice.h"
#include "ui/frame/item_choice.h"
#include "ui/tasks/files.h"

namespace arenite::ui {

using operations::ImportOptions;

using operations::source_name;

namespace {

/// All that decides the greys of the preview.
std::string filter_key(const ImportOptions& options) {
    const auto step = [&](ImportOptions::Step own) {
        return own == ImportOptions::Step::automatic && !options.finds_threshold()
                   ? ImportOptions::Step::off
                   : own;
    };
    return text("{} {} {} {} {} {} {}", describe(options.crop.value_or(Box())), options.denoise,
                options.pore_above, options.segments_micro(), options.micro_labels.size(),
                static_cast<int>(step(options.edge_filter)),
                static_cast<int>(step(options.beam_hardening)));
}

} // namespace

ImportPage::ImportPage(Workbench& workbench)
    : Page(workbench), sources_(controls.add(make_sources())),
      file_name_(controls.note("scan_file")), fields_(controls.add(new ScanFields)),
      outcome_(controls.note("import_outcome")), lacking_(footer.note("import_lacks")),
      import_(footer.buttons(
          {{{"import", tr("Import"), tr("Add the segmented scan to the project")},
            [this] { start_import(false); },
            true},
           {{"close_scan", tr("Close"), tr("Leave this file")}, [this] { close_scan(); }}})),
      placeholder_(new Placeholder(preview_)), viewer_(new RockViewer(bench, "import")) {
    file_name_->setForegroundRole(QPalette::WindowText);
    outcome_->setForegroundRole(QPalette::WindowText);
    views_->addWidget(viewer_);
    views_->addWidget(placeholder_);
    set_view(views_);
    connect(fields_, &Form::changed, this, &ImportPage::follow_fields);
    connect(preview_, &ImportView::thresholds_dragged, fields_, &ScanFields::set_thresholds);
    connect(preview_, &ImportView::crop_drawn, fields_, &ScanFields::set_crop);
    use_box_ = controls.add(make_button(
        {{"crop_to_the_rock", tr("Crop to the rock"),
          tr("Take the largest box that has no padding, air or sleeve")},
         [this] {
             if (const auto box = pending_.rock ? pending_.rock->inside() : std::nullopt) {
                 fields_->set_crop(pending_.overview->in_file(
                     *box - (Point() - pending_.overview->own(pending_.crop).begin)));
             }
         }}));
    measure_k_ =
        controls.add(make_button({{"threshold_k", tr("How k moves"),
                                   tr("Measure k along z at a lower and a higher threshold")},
                                  [this] { start_measuring_k(); }}));
}

Form* ImportPage::make_sources() {
    auto* form = new Form;
    form->layout()->setContentsMargins({});
    form->heading(tr("Micro-CT scan"));
    form->buttons({{{"open_scan", tr("File…"),
                     tr("TIFF, raw, MetaImage, NRRD, NumPy, VTI, HDF5, NetCDF, MATLAB, Avizo, "
                        "VGStudio, NIfTI or DICOM, segmented or in greyscale")},
                    [this] { choose_scan(); },
                    true},
                   {{"open_slices", tr("Folder of slices…"),
                     tr("Numbered TIFF, PNG or BMP slices, a DICOM series, or NetCDF blocks")},
                    [this] {
                        choose_folder(this, tr("Import a folder of slices"),
                                      [this](const Path& path) { open_scan(path); });
                    }}});
    add_item_choice(*form, document, ItemKind::scan);
    again_ = form->buttons(
        {{{"segment_again", tr("Segment it again…"),
           tr("Open the file that this scan came from, with the choices that were made then")},
          [this] { segment_again(); }}});
    form->heading(tr("Well log"));
    form->buttons({{{"open_log", tr("LAS, CSV or Excel…"),
                     tr("LAS 1.2, 2.0 or 3.0, or a table with a depth column")},
                    [this] {
                        choose_input(this, tr("Import a log"), log_filters,
                                     [this](const Path& path) { open_log(path); });
                    }}});
    form->heading(tr("Porosity grid"));
    form->buttons(
        {{{"open_grid", tr("NumPy or CSV…"), tr("A porosity for each cell of 64³ voxels")}, [this] {
              choose_input(
                  this, tr("Import a grid"), "Grids (*.npy *.csv)",
                  [this](const Path& path) { ui::start_import(bench, ItemKind::grid, path); });
          }}});
    form->heading(tr("Trained model"));
    form->buttons({{{"open_model", tr("File…"), tr("A model from another project or a cluster")},
                    [this] {
                        choose_input(this, tr("Import a model"), "Models (*.safetensors)",
                                     [this](const Path& path) {
                                         ui::start_import(bench, ItemKind::model, path);
                                     });
                    }},
                   {{"add_starter", tr("Starter model"),
                     tr("The model of Berea sandstone that comes with Arenite")},
                    [this] { ui::start_import(bench, ItemKind::model, starter_model_path()); }}});
    return form;
}

void ImportPage::choose_scan() {
    choose_input(this, tr("Import a scan"),
                 "Scans (*.tif *.tiff *.TIF *.raw *.mhd *.mha *.nrrd *.nhdr *.npy *.vti *.h5 "
                 "*.hdf5 *.nc *.mat *.am *.vgi *.nii *.nii.gz *.dcm)",
                 [this](const Path& path) { open_scan(path); });
}

void ImportPage::open(const Path& path) {
    const ItemKind kind = kind_of_file(path);
    kind == ItemKind::log     ? open_log(path)
    : kind == ItemKind::grid  ? ui::start_import(bench, ItemKind::grid, path)
    : kind == ItemKind::model ? ui::start_import(bench, ItemKind::model, path)
                              : open_scan(path);
}

void ImportPage::open_log(const Path& path) {
    start_reading_log(this, bench, path);
}

void ImportPage::segment_again() {
    const Item scan = document.require(ItemKind::scan);
    const auto open_it = [this, options = operations::options_of(scan.recipe)](const Path& path) {
        open_scan(path, options);
    };
    if (std::error_code absent; std::filesystem::exists(scan.scan_file, absent)) {
        open_it(scan.scan_file);
        return;
    }
    ask(this, tr("The scan's file has moved."), tr("It was %1.").arg(qt(scan.scan_file)),
        {{"find_file", tr("Find the file…"),
          [=, this] { choose_input(this, tr("Find the scan"), "Scans (*)", open_it); }},
         {"find_folder", tr("Find the folder…"),
          [=, this] { choose_folder(this, tr("Find the scan's slices"), open_it); }},
         {"stay", tr("Cancel")}});
}

void ImportPage::open_scan(const Path& path, const std::optional<ImportOptions>& recipe) {
    close_scan();
    pending_.path = path;
    fields_->show_file(path, recipe);
    Q_EMIT bench.page_wanted(PageId::import);
    follow_fields();
}

void ImportPage::close_scan() {
    for (const int job : {header_job_, overview_job_, rock_job_}) {
        bench.jobs.cancel(job);
    }
    pending_ = {};
    preview_->clear();
    refresh_if_seen();
}

void ImportPage::read(int& job, const std::function<Completion(const Job&)>& work) {
    bench.jobs.cancel(job);
    pending_.refusal.clear();
    job = bench.jobs.add({.title = tr("Previewing the scan"),
                          .lane = Lane::quick,
                          .work = [this, work](const Job& part) -> Completion {
                              try {
                                  return [this, apply = work(part)] {
                                      apply();
                                      follow_fields();
                                  };
                              } catch (const SeveralDatasets& several) {
                                  return [this, names = several.names] {
                                      fields_->show_datasets(names);
                                      pending_.refusal =
                                          tr("The file holds several volumes. Choose a dataset.");
                                      refresh_if_seen();
                                  };
                              } catch (const InputError& error) {
                                  return [this, reason = explain(error)] {
                                      pending_.refusal = reason;
                                      refresh_if_seen();
                                  };
                              }
                          },
                          .quiet = true});
}

void ImportPage::follow_fields() {
    const Path path = pending_.path;
    ImportOptions options = fields_->options();
    const RawLayout raw = options.request().raw.value_or(RawLayout{{1, 1, 1}});
    const std::string source =
        text("{} {} {} {} {} {} {}", fields_->lacks_layout(), options.dataset, raw.shape,
             static_cast<int>(raw.type.kind), raw.type.bytes, raw.big_endian, raw.header_bytes);
    const auto outdated = [](std::string& key, const std::string& now) {
        return std::exchange(key, now) != now;
    };
    if (!path.empty() && outdated(pending_.header_key, source)) {
        bench.jobs.cancel(overview_job_);
        bench.jobs.cancel(rock_job_);
        pending_ = {.path = path, .header_key = source};
        options.crop = {{}, {1, 1, 1}};
        read(header_job_,
             [this, path, options, lacks_layout = fields_->lacks_layout()](const Job& job) {
                 if (lacks_layout) {
                     throw InputError("A raw file has no header. Give its size and type.");
                 }
                 return [this, corner = read_scan(path, options.request(), job)] {
                     fields_->show_header(corner);
                     pending_.whole = corner.whole;
                 };
             });
    } else if (const std::optional<Shape> shape = pending_.whole) {
        const Box crop = fields_->crop();
        const Box region = operations::overview_region(*shape, crop);
        options.crop = crop;
        if (std::min({crop.shape().z, crop.shape().y, crop.shape().x}) < 1) {
            pending_.rock_key.clear();
            pending_.refusal = tr("The crop is empty.");
        } else if (outdated(pending_.overview_key, describe(region))) {
            bench.jobs.cancel(rock_job_);
            pending_.overview = nullptr;
            pending_.rock = nullptr;
            pending_.rock_key.clear();
            read(overview_job_, [=, this](const Job& job) {
                return [this, found = std::make_shared<const operations::ScanOverview>(
                                  read_overview(path, options, region, job))] {
                    pending_.overview = found;
                };
            });
        } else if (pending_.overview && outdated(pending_.rock_key, filter_key(options))) {
            read(rock_job_, [=, this, overview = pending_.overview](const Job& job) {
                return [this, crop,
                        found = std::make_shared<const operations::Segmentation>(
                            preview_segmentation(*overview, options, job))] {
                    pending_.rock = found;
                    pending_.crop = crop;
                    fields_->show_rock(*found);
                };
            });
        }
    }
    refresh_if_seen();
}

void ImportPage::refresh() {
    const bool previewing = !pending_.path.empty();
    const bool ready = pending_.rock && pending_.refusal.isEmpty();
    controls.show_row(sources_, !previewing);
    controls.show_row(fields_, previewing);
    const Item* scan = document.current(ItemKind::scan);
    again_->setEnabled(scan != nullptr && !scan->scan_file.empty());
    controls.show_row(use_box_, ready && pending_.rock->inside());
    controls.show_row(measure_k_, ready && fields_->options().segments());
    footer.setVisible(previewing);
    set_note(file_name_, previewing
                             ? qt(source_name(pending_.path) +
                                  (pending_.whole ? text(": {} voxels", *pending_.whole) : ""))
                             : QString());
    set_note(lacking_, ready ? fields_->lacking() : QString());
    set_note(outcome_, {});
    import_->setEnabled(ready && lacking_->text().isEmpty());
    views_->setCurrentIndex(previewing ? 1 : 0);
    placeholder_->hint(ready                        ? QString()
                       : pending_.refusal.isEmpty() ? tr("Reading…")
                                                    : pending_.refusal);
    viewer_->show_rocks(
        document.current(ItemKind::scan), nullptr,
        tr("Import a scan with the buttons on the left, or drop one on the window.\n\nWith no scan "
           "you can go on to Porosity model, and generate with the starter model."));
    if (ready) {
        try {
            show_preview();
        } catch (const InputError& error) {
            set_note(lacking_, explain(error));
            import_->setEnabled(false);
        }
    }
}

void ImportPage::show_preview() {
    const ImportOptions options = fields_->options();
    const operations::Segmentation& rock = *pending_.rock;
    preview_->show_scan(pending_.overview, pending_.rock, pending_.crop, options);
    double share =
        options.segments()
            ? porosity_at(rock.histogram(), rock.thresholds(options).middle(), polarity_of(options))
        : options.grain_labels.empty() ? 0
                                       : 1;
    for (const double label :
         options.grain_labels.empty() ? options.pore_labels : options.grain_labels) {
        share += (options.grain_labels.empty() ? 1 : -1) *
                 (rock.histogram().share_up_to(label) -
                  rock.histogram().share_up_to(std::nextafter(label, -1e300)));
    }
    const Index step = pending_.overview->step;
    std::string words =
        rock.inside() ? "There is more than rock here. In the rock, porosity is " : "Porosity ";
    words += text("{:.3f}{}.", share,
                  step > 1 ? text(", from one voxel in {} along each axis", step) : "");
    if (options.segments_micro()) {
        words += text(
            " Another {:.3f} is microporous.",
            porosity_at(rock.histogram(), rock.micro_threshold(options), polarity_of(options)) -
                share);
    }
    if (options.segments()) {
        ThresholdRange range = rock.sensitivity(options);
        range.k_mD =
            pending_.k_recipe == recipe_of(options) ? pending_.k_mD : std::vector<double>();
        words += ' ' + operations::describe(range);
    }
    words += rock.record.provenance.denoised.contains("bilateral") ? " Noise is filtered." : "";
    words += rock.record.provenance.beam_hardening ? " Beam hardening is evened out." : "";
    set_note(outcome_,
             qt(words + (share > 0.5 ? " That is more than half: is the right phase blue?" : "")));
}

void ImportPage::start_measuring_k() {
    if (!pending_.rock || pending_.overview->step > 1) {
        throw InputError("k needs every voxel. Crop the scan to 512³ or less first.");
    }
    const ImportOptions options = fields_->options();
    Scan sides{.samples = {},
               .spacing_m = pending_.overview->scan.spacing_m,
               .unitless_spacing = pending_.overview->scan.unitless_spacing};
    Warnings unused;
    operations::settle_spacing(sides, pending_.path, options, unused);
    bench.jobs.add({tr("k against the threshold"), Lane::quick,
                    [this, options, rock = pending_.rock,
                     voxel_m = cube_side(options, sides)](const Job& job) {
                        return [this, options, rock,
                                found = rock->permeabilities_millidarcy(options, voxel_m, job)] {
                            if (pending_.rock == rock) {
                                pending_.k_mD = found;
                                pending_.k_recipe = recipe_of(options);
                                refresh_if_seen();
                            }
                        };
                    }});
}

void ImportPage::start_import(bool keep_surroundings) {
    ImportOptions options = fields_->options();
    options.keep_surroundings = keep_surroundings;
    const Path path = pending_.path;
    const auto offer_box = [this](const Box& box) {
        ask(this, tr("The scan has more than rock in it."),
            tr("Padding, blank slices, or the air or sleeve around a plug are not rock. The "
               "largest box inside the rock is %1.")
                .arg(qt(describe(box))),
            {{"use_box", tr("Crop to that box"), [this, box] { fields_->set_crop(box); }},
             {"keep_all", tr("Import all of it"), [this] { start_import(true); }},
             {"stay", tr("Cancel")}});
    };
    bench.jobs.add({tr("Importing %1").arg(qt(source_name(path))), Lane::files,
                    [=, this](const Job& job) -> Completion {
                        try {
                            Item item =
                                operations::import_item(ItemKind::scan, path, {options}, job);
                            item.name = Path(source_name(path)).stem().string() +
                                        (options.crop ? ", cropped" : "");
                            return [this, path, add = bench.adding({item})] {
                                if (pending_.path == path) {
                                    close_scan();
                                }
                                add();
                            };
                        } catch (const operations::SurroundingsFound& found) {
                            return [offer_box, box = found.inscribed] { offer_box(box); };
                        }
                    }});
}

} // namespace arenite::ui
