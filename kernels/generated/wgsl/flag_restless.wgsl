@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> state_: array<vec4u>;
@group(0) @binding(33) var<storage, read> point_: array<vec4u>;
@group(0) @binding(34) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(35) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(36) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> calm_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> restless_blocks_: array<atomic<u32>>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 64>;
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
		let v7 = signature_[15u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[16u].z;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[17u].x;
			let v16 = v15 + v6;
			let v17 = motion_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = signature_[18u].z;
			let v22 = v21 + v6;
			let v23 = calm_[v22];
			let v24 = bitcast<f32>(v23.x);
			let v25 = ((((v17.w >> 24u) & 15u) + bitcast<u32>(v12)) + signature_[19u].z);
			let v26 = (((v25 >> 16u) ^ v25) * 2246822507u);
			let v27 = (((v26 >> 13u) ^ v26) * 3266489909u);
			let v28 = (((v27 >> 16u) ^ v27) + bitcast<u32>(v13));
			let v29 = (((v28 >> 16u) ^ v28) * 2246822507u);
			let v30 = (((v29 >> 13u) ^ v29) * 3266489909u);
			let v31 = (((v30 >> 16u) ^ v30) + bitcast<u32>(v14));
			let v32 = (((v31 >> 16u) ^ v31) * 2246822507u);
			let v33 = (((v32 >> 13u) ^ v32) * 3266489909u);
			let v34 = ((v33 >> 16u) ^ v33);
			let v35 = signature_[17u].z;
			var v36 = 0u;
			var v37 = 0u;
			var v38 = 0u;
			if (signature_[17u].w != 0u) {
				let v39 = signature_[18u].x;
				let v40 = v39 + v6 * 2u;
				let v41 = v35 * 2u + v6;
				let v42 = nearby_[v41];
				v36 = (vec2u(v42.x, v42.y).x & 15u);
				v37 = signature_[15u].z;
				v38 = v40;
			}
			var v43 = v34;
			if (v36 != 0u) {
				let v44 = (v36 & 1u);
				var v45 = u32();
				var v46 = v34;
				var v47 = 0u;
				var v48 = true;
				if (v36 != 1u) {
					let v49 = (v36 & 14u);
					var v50 = 0u;
					var v51 = v34;
					var v52 = u32();
					loop {
						let v53 = v50;
						let v54 = v51;
						let v55 = v38 + (v53 * v37) * 2u;
						let v56 = contacts_[v55];
						let v57 = (((v56.w >> 16u) ^ v56.w) * 2246822507u);
						let v58 = (((v57 >> 13u) ^ v57) * 3266489909u);
						let v59 = v38 + ((v53 | 1u) * v37) * 2u;
						let v60 = contacts_[v59];
						let v61 = (((v60.w >> 16u) ^ v60.w) * 2246822507u);
						let v62 = (((v61 >> 13u) ^ v61) * 3266489909u);
						let v63 = ((((v58 >> 16u) ^ v58) + v54) + ((v62 >> 16u) ^ v62));
						let v64 = (v53 + 2u);
						if (v64 == v49) {
							v52 = v63;
							break;
						}
						else {
							v50 = v64;
							v51 = v63;
							continue;
						}
					}
					v45 = v52;
					v46 = v52;
					v47 = v49;
					v48 = (v44 != 0u);
				}
				var v65 = v45;
				if v48 {
					let v66 = v38 + (v47 * v37) * 2u;
					let v67 = contacts_[v66];
					let v68 = (((v67.w >> 16u) ^ v67.w) * 2246822507u);
					let v69 = (((v68 >> 13u) ^ v68) * 3266489909u);
					v65 = (((v69 >> 16u) ^ v69) + v46);
				}
				v43 = v65;
			}
			let v70 = (v43 & 4294967292u);
			var v71 = bool();
			var v72 = true;
			if ((v23.w & 3u) != 0u) {
				v71 = select((v70 != (v23.w & 4294967292u)), true, ((((v18 * v18) + (v19 * v19)) + (v20 * v20)) > 0f));
				v72 = false;
			}
			var v73 = v71;
			if v72 {
				let v74 = bitcast<f32>(signature_[1u].w);
				let v75 = bitcast<f32>(signature_[2u].x);
				let v76 = bitcast<f32>(signature_[2u].y);
				v73 = (!((((v18 * v18) + (v19 * v19)) + (v20 * v20)) < (bitcast<f32>(signature_[0u].z) * ((sqrt((((v74 * v74) + (v75 * v75)) + (v76 * v76))) * 0.0225f) * 2f))));
			}
			var v77 = true;
			if (!select((v17.w > 3221225471u), true, v73)) {
				var v78 = false;
				if (!select((signature_[13u].z == 0u), true, select((v24 < 1f), true, (signature_[16u].x == 0u)))) {
					let v79 = (bitcast<f32>(signature_[0u].z) * 6f);
					let v80 = max(max((bitcast<f32>(signature_[10u].z) - v12), ((v12 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
					let v81 = max(max((bitcast<f32>(signature_[10u].w) - v13), ((v13 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
					let v82 = max(max((bitcast<f32>(signature_[11u].x) - v14), ((v14 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
					let v83 = (v79 * v79);
					var v84 = false;
					if (!((((v80 * v80) + (v81 * v81)) + (v82 * v82)) >= v83)) {
						let v85 = signature_[12u].x;
						let v86 = collider_bvh_[v85];
						let v87 = collider_bvh_[v85 + 1u];
						let v88 = max(max((bitcast<f32>(v86.x) - v12), ((v12 - bitcast<f32>(v87.x)) + 0f)), 0f);
						let v89 = max(max((bitcast<f32>(v86.y) - v13), ((v13 - bitcast<f32>(v87.y)) + 0f)), 0f);
						let v90 = max(max((bitcast<f32>(v86.z) - v14), ((v14 - bitcast<f32>(v87.z)) + 0f)), 0f);
						let v91 = signature_[13u].x;
						var v92 = false;
						var v93 = (((v88 * v88) + (v89 * v89)) + (v90 * v90));
						var v94 = (v87.w | (v86.w << 3u));
						var v95 = 0u;
						var v96 = bool();
						loop {
							let v97 = v92;
							let v98 = v93;
							let v99 = v94;
							let v100 = v95;
							let v101 = (v98 < v83);
							let v102 = (v99 & 7u);
							var v103 = v99;
							var v104 = v100;
							var v105 = v101;
							var v106 = v102;
							if (v101 & (v102 == 0u)) {
								var v107 = v100;
								var v108 = v99;
								var v109 = u32();
								var v110 = bool();
								var v111 = u32();
								var v112 = u32();
								loop {
									let v113 = v107;
									let v114 = v108;
									let v115 = v85 + (v114 >> 3u) * 2u;
									let v116 = collider_bvh_[v115];
									let v117 = collider_bvh_[v115 + 1u];
									let v118 = (v117.w | (v116.w << 3u));
									let v119 = max(max((bitcast<f32>(v116.x) - v12), ((v12 - bitcast<f32>(v117.x)) + 0f)), 0f);
									let v120 = max(max((bitcast<f32>(v116.y) - v13), ((v13 - bitcast<f32>(v117.y)) + 0f)), 0f);
									let v121 = max(max((bitcast<f32>(v116.z) - v14), ((v14 - bitcast<f32>(v117.z)) + 0f)), 0f);
									let v122 = (((v119 * v119) + (v120 * v120)) + (v121 * v121));
									let v123 = collider_bvh_[v115 + 2u];
									let v124 = collider_bvh_[v115 + 3u];
									let v125 = (v124.w | (v123.w << 3u));
									let v126 = max(max((bitcast<f32>(v123.x) - v12), ((v12 - bitcast<f32>(v124.x)) + 0f)), 0f);
									let v127 = max(max((bitcast<f32>(v123.y) - v13), ((v13 - bitcast<f32>(v124.y)) + 0f)), 0f);
									let v128 = max(max((bitcast<f32>(v123.z) - v14), ((v14 - bitcast<f32>(v124.z)) + 0f)), 0f);
									let v129 = (((v126 * v126) + (v127 * v127)) + (v128 * v128));
									let v130 = (v122 <= v129);
									let v131 = select(v122, v129, v130);
									let v132 = select(v125, v118, v130);
									let v133 = select(v129, v122, v130);
									var v134 = v113;
									if (v131 < v83) {
										stack[v113 * 2u] = select(v118, v125, v130);
										stack[v113 * 2u + 1u] = bitcast<u32>(v131);
										v134 = (v113 + 1u);
									}
									let v135 = (v133 < v83);
									let v136 = (v132 & 7u);
									if (!(v135 & (v136 == 0u))) {
										v109 = v134;
										v110 = v135;
										v111 = v136;
										v112 = v132;
										break;
									}
									else {
										v107 = v134;
										v108 = v132;
										continue;
									}
								}
								v103 = v112;
								v104 = v109;
								v105 = v110;
								v106 = v111;
							}
							var v137 = v97;
							if (v105 & (v106 != 0u)) {
								let v138 = v91 + (v103 >> 3u) * 27u;
								var v139 = 0u;
								var v140 = v97;
								var v141 = bool();
								loop {
									let v142 = v139;
									let v143 = v140;
									let v144 = v138 + v142 * 27u;
									let v145 = colliders_[v144 + 24u];
									let v146 = colliders_[v144 + 2u];
									let v147 = colliders_[v144 + 22u];
									let v148 = bitcast<f32>(v147.z);
									let v149 = bitcast<f32>(v147.w);
									let v150 = colliders_[v144 + 23u];
									let v151 = bitcast<f32>(v150.x);
									let v152 = bitcast<f32>(v150.y);
									let v153 = bitcast<f32>(v150.z);
									let v154 = bitcast<f32>(v150.w);
									let v155 = (v143 | ((((bitcast<f32>(v145.z) + bitcast<f32>(v146.z)) + (((v148 * v148) + (v149 * v149)) + (v151 * v151))) + (((v152 * v152) + (v153 * v153)) + (v154 * v154))) > 0f));
									let v156 = (v142 + 1u);
									if (v156 == v106) {
										v141 = v155;
										break;
									}
									else {
										v139 = v156;
										v140 = v155;
										continue;
									}
								}
								v137 = v141;
							}
							var v157 = u32();
							var v158 = u32();
							var v159 = f32();
							var v160 = true;
							if (v104 != 0u) {
								let v161 = (v104 + 4294967295u);
								let v162 = stack[v161 * 2u];
								let v163 = stack[v161 * 2u + 1u];
								v157 = v161;
								v158 = v162;
								v159 = bitcast<f32>(v163);
								v160 = false;
							}
							if v160 {
								v96 = v137;
								break;
							}
							else {
								v92 = v137;
								v93 = v159;
								v94 = v158;
								v95 = v157;
								continue;
							}
						}
						v84 = v96;
					}
					v78 = v84;
				}
				v77 = v78;
			}
			var v164 = v24;
			if v77 {
				v164 = 0f;
			}
			calm_[v22].x = bitcast<u32>(v164);
			calm_[v22].w = v70;
			if (v164 < 1f) {
				let v165 = bitcast<f32>(signature_[19u].w);
				let v166 = (v18 * v165);
				let v167 = (v19 * v165);
				let v168 = (v20 * v165);
				let v169 = bitcast<f32>(signature_[0u].z);
				let v170 = min(floor((sqrt(((v168 * v168) + ((v166 * v166) + (v167 * v167)))) / (v169 * 5f))), 8f);
				let v171 = (0.5f / (v169 * 16f));
				let v172 = (signature_[2u].z == 0u);
				let v173 = (((u32(i32(floor(min(max((v13 * v171), (-1e+09f)), 1e+09f)))) * 2654435761u) + u32(i32(floor(min(max((v12 * v171), (-1e+09f)), 1e+09f))))) + select(0u, (u32(i32(floor(min(max((v14 * v171), (-1e+09f)), 1e+09f)))) * 2246822507u), v172));
				let v174 = (((v173 >> 16u) ^ v173) * 2246822507u);
				let v175 = (((v174 >> 13u) ^ v174) * 3266489909u);
				let v176 = ((v175 & 131071u) ^ (v175 >> 16u));
				let v177 = signature_[19u].x;
				let v178 = v177 * 4u + (v176 >> 5u);
				let v179 = u32(atomicLoad(&restless_blocks_[v178]));
				let v180 = (1u << (v176 & 31u));
				if ((v180 & v179) == 0u) {
					atomicOr(&restless_blocks_[v178], u32(v180));
				}
				if (v170 >= 1f) {
					var v181 = 1f;
					loop {
						let v182 = v181;
						let v183 = (v182 / v170);
						let v184 = ((u32(i32(floor(min(max((v171 * (v13 + (v167 * v183))), (-1e+09f)), 1e+09f)))) * 2654435761u) + u32(i32(floor(min(max((v171 * (v12 + (v166 * v183))), (-1e+09f)), 1e+09f)))));
						let v185 = (v184 + select(0u, (u32(i32(floor(min(max((v171 * (v14 + (v168 * v183))), (-1e+09f)), 1e+09f)))) * 2246822507u), v172));
						let v186 = (((v185 >> 16u) ^ v185) * 2246822507u);
						let v187 = (((v186 >> 13u) ^ v186) * 3266489909u);
						let v188 = ((v187 & 131071u) ^ (v187 >> 16u));
						let v189 = v177 * 4u + (v188 >> 5u);
						let v190 = u32(atomicLoad(&restless_blocks_[v189]));
						let v191 = (1u << (v188 & 31u));
						if ((v191 & v190) == 0u) {
							atomicOr(&restless_blocks_[v189], u32(v191));
						}
						let v192 = (v182 + 1f);
						if (!(v192 <= v170)) {
							break;
						}
						else {
							v181 = v192;
							continue;
						}
					}
				}
			}
		}
	}
}
