#pragma once

#include "io/hdf5.h"
#include "project/project.h"

namespace arenite {

/// An item as a group of a project's file. These throw hdf5::Failure.
void write_item(hid_t group, const Item& item);
Item read_item(hid_t group, ItemKind kind, const std::string& id, const Job& job);

} // namespace arenite
