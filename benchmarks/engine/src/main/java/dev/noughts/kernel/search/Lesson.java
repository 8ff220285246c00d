package dev.noughts.kernel.search;

/** Something that the weights should agree with. */
interface Lesson {
    /** Adds to the model's slopes how each weight would change the loss, which it returns. */
    double teach(Model model);
}
