// Replaces ask-sdk-model in the Lambda bundle. Its only code is clients for Alexa's web services, and we call none.
export const services = {};
