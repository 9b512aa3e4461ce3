#pragma once

#include <cstdint>
#include <string_view>

#include "core/plan/plan.h"
#include "core/rule_sets/registry.h"

namespace terrain {

struct Input {
  enum class Form : std::uint8_t { SavedPlan, TypedGrid, Picture };

  Form form = Form::SavedPlan;
  Plan plan;
};

/// Throws FileError, which says what it is, for a picture with no plan, a workbook or an archive.
void refuse_other_formats(std::string_view bytes, std::string_view source);

/// Reads UTF-8 text as a saved plan or a typed grid, telling which by its content. A typed grid is laid out by
/// `settings`. Throws FileError, which starts with `source`.
Input read_input(std::string_view written, std::string_view source, const BoardSettings& settings);

}  // namespace terrain
