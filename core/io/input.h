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

/// Reads any input, telling its kind by its content. A typed grid is laid out by `settings`.
/// Throws FileError, which starts with `source`.
Input read_input(std::string_view bytes, std::string_view source, const BoardSettings& settings);

}  // namespace terrain
