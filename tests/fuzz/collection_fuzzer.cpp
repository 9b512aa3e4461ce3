#include "app/export/file_io.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/play/stepping/stepping.h"
#include "core/rule_sets/registry.h"
#include "tests/fuzz/accepted.h"

using namespace terrain;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = test::as_text(bytes, size);
  test::try_reader([text] {
    const RuleSet& rule_set = *rule_sets()[text.size() % rule_sets().size()];
    BoardSettings settings;

    settings.rule_set = customised(
        rule_set, "",
        collection_of(
            read_sheet(decoded_text(QByteArrayView(text).toByteArray()).value_or(""), "collection", rule_set.rules),
            "collection", rule_set.rules));
    return finish_from_seed(new_plan(settings, 36));
  });
  return 0;
}
