export function setUpLearning() {}
