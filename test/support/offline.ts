// Should a test forget to point an AWS client at its own server, it finds no account and no network.
Object.assign(process.env, {
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_ACCESS_KEY_ID: 'test-access-key',
  AWS_SECRET_ACCESS_KEY: 'test-secret-key',
  AWS_REGION: 'us-east-1',
  AWS_ENDPOINT_URL_S3: 'http://127.0.0.1:9',
});
delete process.env.AWS_PROFILE;
delete process.env.AWS_SESSION_TOKEN;
