#include "core/play/stepping/stepping.h"
#include "core/rule_sets/registry.h"
#include "tests/fuzz/accepted.h"

using namespace terrain;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = test::as_text(bytes, size);
  test::try_reader([text] {
    return finish_from_seed(new_plan({.rule_set = generator_rule_set(text, "generator"), .table = {}, .options = {}},
                                     static_cast<Seed>(text.size() % 8)));
  });
  return 0;
}
