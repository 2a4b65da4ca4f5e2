@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(26) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(4) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(6) var<storage, read> grain_: array<vec4u>;
@group(0) @binding(7) var<storage, read> grain_contacts_: array<vec4u>;
@group(0) @binding(8) var<storage, read> state_: array<vec4u>;
@group(0) @binding(27) var<storage, read> point_: array<vec4u>;
@group(0) @binding(28) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(29) var<storage, read> heat_: array<vec4u>;
@group(0) @binding(30) var<storage, read_write> fate_: array<u32>;
@group(0) @binding(31) var<storage, read_write> changes_: array<atomic<i32>>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[4u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[14u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = ((v11.w >> 24u) & 15u);
			let v13 = signature_[13u].z;
			let v14 = v13 + v6;
			let v15 = point_[v14];
			let v16 = bitcast<f32>(v15.x);
			let v17 = bitcast<f32>(v15.y);
			let v18 = bitcast<f32>(v15.z);
			let v19 = signature_[14u].z;
			var v20 = 0f;
			var v21 = 0f;
			if (signature_[14u].w != 0u) {
				let v22 = v19 + v6;
				let v23 = heat_[v22];
				v20 = bitcast<f32>(v23.x);
				v21 = bitcast<f32>(v23.y);
			}
			let v24 = signature_[16u].x;
			var v25 = 0u;
			if (v24 != 0u) {
				let v26 = signature_[15u].z;
				let v27 = signature_[16u].z;
				let v28 = (signature_[0u].z != 0u);
				let v29 = signature_[2u].x;
				let v30 = v29 * 4u + v6;
				let v31 = signature_[2u].z;
				let v32 = signature_[1u].x;
				let v33 = (v32 > 2097152u);
				let v34 = (((signature_[1u].z + 5u) / 6u) << 2u);
				let v35 = bitcast<f32>(signature_[4u].z);
				let v36 = (v35 * 2.5f);
				let v37 = signature_[13u].x;
				let v38 = signature_[3u].x;
				let v39 = (signature_[3u].y == 0u);
				let v40 = v38 + v6;
				let v41 = signature_[3u].z;
				let v42 = (v27 + v6);
				let v43 = signature_[16u].w;
				let v44 = (16f / v35);
				let v45 = wide_from_float(min(max((v16 * v44), (-1e+15f)), 1e+15f));
				let v46 = (v45.x ^ 4294967295u);
				let v47 = vec2u(v45.y >> 0u, 0u).x;
				let v48 = bitcast<u32>(v16);
				let v49 = select(v48, (v48 ^ 2147483647u), (i32(v48) < i32(0u)));
				let v50 = wide_from_float(min(max((v17 * v44), (-1e+15f)), 1e+15f));
				let v51 = (v50.x ^ 4294967295u);
				let v52 = vec2u(v50.y >> 0u, 0u).x;
				let v53 = bitcast<u32>(v17);
				let v54 = select(v53, (v53 ^ 2147483647u), (i32(v53) < i32(0u)));
				let v55 = wide_from_float(min(max((v18 * v44), (-1e+15f)), 1e+15f));
				let v56 = (v55.x ^ 4294967295u);
				let v57 = vec2u(v55.y >> 0u, 0u).x;
				let v58 = bitcast<u32>(v18);
				let v59 = select(v58, (v58 ^ 2147483647u), (i32(v58) < i32(0u)));
				let v60 = v31 + v6;
				let v61 = v31 * 4u + v6;
				let v62 = v41 + v6;
				var v63 = 0u;
				var v64 = u32();
				loop {
					let v65 = v63;
					let v66 = v26 * 2u + v65 * 11u;
					let v67 = u32(atomicLoad(&changes_[v66 * 2u + 13u]));
					var v68 = 0u;
					var v69 = 4u;
					if (v67 == v12) {
						let v70 = u32(atomicLoad(&changes_[v66 * 2u + 14u]));
						var v71 = u32();
						var v72 = false;
						var v73 = true;
						if (v70 != 2u) {
							let v74 = select((-1f), 1f, (v70 == 0u));
							let v75 = u32(atomicLoad(&changes_[v66 * 2u + 15u]));
							var v76 = false;
							var v77 = 4u;
							if (!((v20 * v74) < (v74 * bitcast<f32>(v75)))) {
								let v78 = u32(atomicLoad(&changes_[v66 * 2u + 16u]));
								var v79 = 4u;
								var v80 = false;
								if (!((v21 * v74) < bitcast<f32>(v78))) {
									v79 = 0u;
									v80 = true;
								}
								v76 = v80;
								v77 = v79;
							}
							v71 = v77;
							v72 = v76;
							v73 = false;
						}
						var v81 = v71;
						var v82 = v72;
						if v73 {
							let v83 = ((v65 * 2654435769u) + v15.w);
							let v84 = (((v83 >> 16u) ^ v83) * 2246822507u);
							let v85 = (((v84 >> 13u) ^ v84) * 3266489909u);
							let v86 = (((v85 >> 16u) ^ v85) + v27);
							let v87 = (((v86 >> 16u) ^ v86) * 2246822507u);
							let v88 = (((v87 >> 13u) ^ v87) * 3266489909u);
							let v89 = u32(atomicLoad(&changes_[v66 * 2u + 18u]));
							var v90 = 4u;
							var v91 = false;
							if (!((bitcast<f32>(v89) * 16777216f) <= f32(((v88 >> 24u) ^ (v88 >> 8u))))) {
								var v92 = 0u;
								if v28 {
									let v93 = neighbor_count_[v30];
									var v94 = 0u;
									if ((v93 + 4294967295u) < 4294967294u) {
										var v95 = 0u;
										var v96 = 0u;
										var v97 = 0u;
										var v98 = 0u;
										var v99 = 0u;
										var v100 = 0u;
										var v101 = 0u;
										var v102 = 0u;
										var v103 = u32();
										loop {
											let v104 = v95;
											let v105 = v96;
											let v106 = v97;
											let v107 = v98;
											let v108 = v99;
											let v109 = v100;
											let v110 = v101;
											let v111 = v102;
											let v112 = (v110 / 6u);
											var v113 = v109;
											var v114 = v108;
											var v115 = v107;
											var v116 = v106;
											var v117 = v105;
											var v118 = v104;
											if ((v112 * 4294967290u) == (0u - v110)) {
												let v119 = v60 + (v112 * v32);
												let v120 = neighbors_[v119 * 4u];
												let v121 = neighbors_[v119 * 4u + 1u];
												let v122 = neighbors_[v119 * 4u + 2u];
												let v123 = neighbors_[v119 * 4u + 3u];
												var v124 = 0u;
												if v33 {
													let v125 = v61 + ((v112 + v34) * v32);
													let v126 = neighbors_[v125];
													v124 = v126;
												}
												let v127 = (v120 & 2097151u);
												let v128 = (rotate_in(v121, v120, 11u) & 2097151u);
												let v129 = (v121 >> 10u);
												let v130 = (v122 & 2097151u);
												let v131 = (rotate_in(v123, v122, 11u) & 2097151u);
												let v132 = (v123 >> 10u);
												var v133 = v127;
												var v134 = v128;
												var v135 = v129;
												var v136 = v132;
												var v137 = v131;
												var v138 = v130;
												if (v124 != 0u) {
													v133 = (((v124 << 21u) & 31457280u) | v127);
													v134 = (((v124 << 17u) & 31457280u) | v128);
													v135 = (((v124 << 13u) & 31457280u) | v129);
													v136 = (((v124 << 1u) & 31457280u) | v132);
													v137 = (((v124 << 5u) & 31457280u) | v131);
													v138 = (((v124 << 9u) & 31457280u) | v130);
												}
												v113 = v133;
												v114 = v134;
												v115 = v135;
												v116 = v136;
												v117 = v137;
												v118 = v138;
											}
											let v139 = v13 + v113;
											let v140 = point_[v139];
											let v141 = (bitcast<f32>(v140.x) - v16);
											let v142 = (bitcast<f32>(v140.y) - v17);
											let v143 = (bitcast<f32>(v140.z) - v18);
											var v144 = v111;
											if (sqrt((((v141 * v141) + (v142 * v142)) + (v143 * v143))) < v36) {
												let v145 = v9 + v113;
												let v146 = motion_[v145];
												v144 = ((1u << ((v146.w >> 24u) & 15u)) | v111);
											}
											let v147 = (v110 + 1u);
											if (v147 == v93) {
												v103 = v144;
												break;
											}
											else {
												v95 = v117;
												v96 = v116;
												v97 = v6;
												v98 = v118;
												v99 = v115;
												v100 = v114;
												v101 = v147;
												v102 = v144;
												continue;
											}
										}
										v94 = v103;
									}
									v92 = v94;
								}
								let v148 = motion_[v10];
								let v149 = v37 + ((v148.w >> 24u) & 15u) * 6u;
								var v150 = v92;
								if (!select(v39, true, (materials_[v149 + 4u].x == 0u))) {
									let v151 = grain_[v40];
									let v152 = ((v151.w >> 16u) & 255u);
									let v153 = (v152 != 255u);
									var v154 = v92;
									if ((v152 + 4294967295u) < 254u) {
										var v155 = 0u;
										var v156 = v92;
										var v157 = u32();
										loop {
											let v158 = v155;
											let v159 = v156;
											let v160 = v62 + (v158 * v32);
											let v161 = grain_contacts_[v160];
											let v162 = (v161.x & 16777215u);
											let v163 = v13 + v162;
											let v164 = point_[v163];
											let v165 = (bitcast<f32>(v164.x) - v16);
											let v166 = (bitcast<f32>(v164.y) - v17);
											let v167 = (bitcast<f32>(v164.z) - v18);
											var v168 = v159;
											if (((sqrt((((v165 * v165) + (v166 * v166)) + (v167 * v167))) / v35) - (f32(((v161.x >> 24u) + 128u)) * 0.0078125f)) < 0.4f) {
												let v169 = v9 + v162;
												let v170 = motion_[v169];
												v168 = ((1u << ((v170.w >> 24u) & 15u)) | v159);
											}
											let v171 = (v158 + 1u);
											if (!(v153 & (v152 > v171))) {
												v157 = v168;
												break;
											}
											else {
												v155 = v171;
												v156 = v168;
												continue;
											}
										}
										v154 = v157;
									}
									v150 = v154;
								}
								let v172 = u32(atomicLoad(&changes_[v66 * 2u + 17u]));
								let v173 = (((1u << v172) & v150) != 0u);
								v90 = select(4u, 0u, v173);
								v91 = v173;
							}
							v81 = v90;
							v82 = v91;
						}
						var v174 = v81;
						var v175 = 0u;
						if v82 {
							let v176 = u32(atomicLoad(&changes_[v66 * 2u + 20u]));
							let v177 = (v176 > 1048576u);
							var v178 = (!v177);
							if v177 {
								v178 = ((v42 % v43) == 0u);
							}
							var v179 = 2u;
							var v180 = 0u;
							if v178 {
								atomicAdd(&changes_[v66 * 2u + 6u], i32(1u));
								let v181 = u32(atomicAdd(&changes_[v66 * 2u], i32(v45.x)));
								let v182 = (u32((v181 > v46)) + v47);
								if (v182 != 0u) {
									atomicAdd(&changes_[v66 * 2u + 1u], i32(v182));
								}
								atomicMin(&changes_[v66 * 2u + 7u], i32(v49));
								atomicMax(&changes_[v66 * 2u + 10u], i32(v49));
								let v183 = u32(atomicAdd(&changes_[v66 * 2u + 2u], i32(v50.x)));
								let v184 = (u32((v183 > v51)) + v52);
								if (v184 != 0u) {
									atomicAdd(&changes_[v66 * 2u + 3u], i32(v184));
								}
								atomicMin(&changes_[v66 * 2u + 8u], i32(v54));
								atomicMax(&changes_[v66 * 2u + 11u], i32(v54));
								let v185 = u32(atomicAdd(&changes_[v66 * 2u + 4u], i32(v55.x)));
								let v186 = (u32((v185 > v56)) + v57);
								if (v186 != 0u) {
									atomicAdd(&changes_[v66 * 2u + 5u], i32(v186));
								}
								atomicMin(&changes_[v66 * 2u + 9u], i32(v59));
								atomicMax(&changes_[v66 * 2u + 12u], i32(v59));
								v179 = 0u;
								v180 = (((v176 >> 4u) & 268369920u) | (v65 + 1u));
							}
							v174 = v179;
							v175 = v180;
						}
						v68 = v175;
						v69 = v174;
					}
					var v187 = true;
					if (i32(v69) < i32(4u)) {
						v187 = (v69 == 0u);
					}
					var v188 = u32();
					var v189 = true;
					if v187 {
						let v190 = (v65 + 1u);
						v188 = v190;
						v189 = (!((v190 < v24) & (v68 == 0u)));
					}
					if v189 {
						v64 = v68;
						break;
					}
					else {
						v63 = v188;
						continue;
					}
				}
				v25 = v64;
			}
			let v191 = signature_[15u].x;
			let v192 = v191 * 4u + v6;
			fate_[v192] = v25;
		}
	}
}
