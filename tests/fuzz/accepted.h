#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include "core/plan/plan.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size);

namespace terrain::test {

inline std::string_view as_text(const std::uint8_t* bytes, std::size_t size) {
  return {reinterpret_cast<const char*>(bytes), size};
}

/// `read` may refuse its input, in one line. A plan that it gives must then score, draw, save, open again and play on
/// to the end. Anything else throws.
void try_reader(const std::function<std::optional<Plan>()>& read);

}  // namespace terrain::test
