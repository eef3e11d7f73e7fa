// Prints the class that a trained classifier gives each sample: predict RUN DATA
#include <netloom/Predictor.h>

#include <algorithm>
#include <iostream>

int main(int count, char** arguments)
{
    if (count != 3) {
        std::cerr << "Usage: predict RUN DATA\n";
        return 2;
    }
    try {
        const netloom::api::Predictor predictor(arguments[1]);
        const netloom::api::Output logits = predictor.predict(arguments[2]).front();
        const std::int64_t classes = logits.shape.back();
        for (auto row = logits.values.begin(); row != logits.values.end(); row += classes) {
            const std::size_t best = std::max_element(row, row + classes) - row;
            std::cout << (best < logits.names.size() ? logits.names[best] : std::to_string(best)) << '\n';
        }
    } catch (const netloom::api::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
