#include "core/io/collections/collection_sheet.h"
#include "core/play/steps.h"
#include "core/systems/systems.h"
#include "tests/fuzz/accepted.h"

using namespace terrain;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = test::as_text(bytes, size);
  test::try_reader([text] {
    const System& system = *systems()[text.size() % systems().size()];
    Setup setup;
    setup.system = system.about().id;
    setup.custom = customised(setup.system, "", read_collection(text, "collection", system.rules()));
    return finished(new_plan(setup, 36));
  });
  return 0;
}
