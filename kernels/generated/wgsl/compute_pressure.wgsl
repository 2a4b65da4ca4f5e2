@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(37) var<storage, read> point_: array<vec4u>;
@group(0) @binding(39) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(40) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(41) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(42) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(43) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(46) var<storage, read_write> compression_: array<u32>;
@group(0) @binding(47) var<storage, read_write> pressure_point_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 143>;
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
		if (v6 == 0u) {
			let v7 = signature_[21u].z;
			state_[v7 + 1u].y = 0u;
		}
		let v8 = signature_[24u].x;
		var v9 = u32();
		var v10 = u32();
		var v11 = true;
		if (v8 != 0u) {
			var v12 = u32();
			var v13 = u32();
			var v14 = true;
			if (v6 >= v8) {
				let v15 = (v6 - v8);
				let v16 = signature_[21u].z;
				let v17 = state_[v16];
				var v18 = 4294967295u;
				if (v15 < v17.x) {
					let v19 = signature_[20u].z;
					let v20 = v19 + v15;
					let v21 = nearest_walls_[v20];
					let v22 = bitcast<f32>(v21.x);
					let v23 = bitcast<f32>(v21.y);
					let v24 = bitcast<f32>(v21.z);
					v18 = select(4294967295u, v15, ((((v22 * v22) + (v23 * v23)) + (v24 * v24)) == 0f));
				}
				v12 = v18;
				v13 = v16;
				v14 = false;
			}
			var v25 = v12;
			var v26 = v13;
			if v14 {
				let v27 = signature_[21u].z;
				let v28 = state_[v27 + 2u];
				var v29 = 4294967295u;
				if (v6 < v28.x) {
					let v30 = signature_[21u].x;
					let v31 = v30 * 4u + signature_[16u].z;
					let v32 = v31 + v6;
					let v33 = near_colliders_[v32];
					v29 = v33;
				}
				v25 = v29;
				v26 = v27;
			}
			v9 = v25;
			v10 = v26;
			v11 = false;
		}
		var v34 = v10;
		var v35 = v9;
		if v11 {
			let v36 = signature_[21u].z;
			v34 = v36;
			v35 = v6;
		}
		let v37 = state_[v34];
		if (v35 < v37.x) {
			let v38 = signature_[18u].z;
			let v39 = v38 + v35;
			let v40 = point_[v39];
			let v41 = bitcast<f32>(v40.x);
			let v42 = bitcast<f32>(v40.y);
			let v43 = bitcast<f32>(v40.z);
			let v44 = signature_[22u].x;
			let v45 = v44 + v35;
			let v46 = motion_[v45];
			let v47 = signature_[19u].z;
			let v48 = (signature_[19u].w == 0u);
			let v49 = (!v48);
			var v50 = true;
			if (!select(v48, true, (v46.w < 3221225472u))) {
				let v51 = signature_[23u].x;
				let v52 = v51 * 4u + v35;
				compression_[v52] = 0u;
				v50 = false;
			}
			var v53 = 0f;
			if v50 {
				let v54 = bitcast<f32>(signature_[0u].z);
				let v55 = (v54 * 4.6f);
				let v56 = (1f / v55);
				let v57 = signature_[15u].z;
				let v58 = v57 * 4u + v35;
				let v59 = neighbor_count_[v58];
				let v60 = select(v59, 0u, (v59 == 4294967295u));
				let v61 = signature_[15u].x;
				let v62 = v61 + v35;
				let v63 = neighbors_[v62 * 4u];
				let v64 = neighbors_[v62 * 4u + 1u];
				let v65 = neighbors_[v62 * 4u + 2u];
				let v66 = neighbors_[v62 * 4u + 3u];
				let v67 = signature_[16u].z;
				let v68 = (v67 > 2097152u);
				var v69 = 0u;
				if v68 {
					let v70 = v61 + u32(i32(((v67 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
					let v71 = v70 * 4u + v35;
					let v72 = neighbors_[v71];
					v69 = v72;
				}
				var v73 = 0u;
				var v74 = 0f;
				if (v60 != 0u) {
					let v75 = (((signature_[16u].x + 5u) / 6u) << 2u);
					let v76 = v61 * 4u + v35;
					var v77 = v66;
					var v78 = v65;
					var v79 = v64;
					var v80 = v63;
					var v81 = 0u;
					var v82 = 1u;
					var v83 = v69;
					var v84 = 0f;
					var v85 = f32();
					var v86 = u32();
					loop {
						let v87 = v77;
						let v88 = v78;
						let v89 = v79;
						let v90 = v80;
						let v91 = v81;
						let v92 = v82;
						let v93 = v83;
						let v94 = v84;
						let v95 = (v90 & 2097151u);
						let v96 = (rotate_in(v89, v90, 11u) & 2097151u);
						let v97 = (v89 >> 10u);
						let v98 = (v88 & 2097151u);
						let v99 = (rotate_in(v87, v88, 11u) & 2097151u);
						let v100 = (v87 >> 10u);
						var v101 = v100;
						var v102 = v99;
						var v103 = v98;
						var v104 = v97;
						var v105 = v96;
						var v106 = v95;
						if (v93 != 0u) {
							v101 = (((v93 << 1u) & 31457280u) | v100);
							v102 = (((v93 << 5u) & 31457280u) | v99);
							v103 = (((v93 << 9u) & 31457280u) | v98);
							v104 = (((v93 << 13u) & 31457280u) | v97);
							v105 = (((v93 << 17u) & 31457280u) | v96);
							v106 = (((v93 << 21u) & 31457280u) | v95);
						}
						let v107 = (v91 + 6u);
						let v108 = (v107 < v60);
						let v109 = (!v108);
						var v110 = v87;
						var v111 = v88;
						var v112 = v89;
						var v113 = v90;
						var v114 = v93;
						if v108 {
							let v115 = v62 + (v92 * v67);
							let v116 = neighbors_[v115 * 4u];
							let v117 = neighbors_[v115 * 4u + 1u];
							let v118 = neighbors_[v115 * 4u + 2u];
							let v119 = neighbors_[v115 * 4u + 3u];
							var v120 = 0u;
							if v68 {
								let v121 = v76 + ((v92 + v75) * v67);
								let v122 = neighbors_[v121];
								v120 = v122;
							}
							v110 = v119;
							v111 = v118;
							v112 = v117;
							v113 = v116;
							v114 = v120;
						}
						let v123 = v38 + v106;
						let v124 = point_[v123];
						let v125 = (bitcast<f32>(v124.x) - v41);
						let v126 = (bitcast<f32>(v124.y) - v42);
						let v127 = (bitcast<f32>(v124.z) - v43);
						let v128 = min(max((1f - (v56 * sqrt((((v125 * v125) + (v126 * v126)) + (v127 * v127))))), 0f), 1f);
						let v129 = (0.5f - v128);
						let v130 = ((v129 * ((v129 * ((v129 * ((v129 * ((v129 * ((v129 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						let v131 = v38 + v105;
						let v132 = point_[v131];
						let v133 = (bitcast<f32>(v132.x) - v41);
						let v134 = (bitcast<f32>(v132.y) - v42);
						let v135 = (bitcast<f32>(v132.z) - v43);
						let v136 = min(max((1f - (v56 * sqrt((((v133 * v133) + (v134 * v134)) + (v135 * v135))))), 0f), 1f);
						let v137 = (0.5f - v136);
						let v138 = ((v137 * ((v137 * ((v137 * ((v137 * ((v137 * ((v137 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						let v139 = v38 + v104;
						let v140 = point_[v139];
						let v141 = (bitcast<f32>(v140.x) - v41);
						let v142 = (bitcast<f32>(v140.y) - v42);
						let v143 = (bitcast<f32>(v140.z) - v43);
						let v144 = min(max((1f - (v56 * sqrt((((v141 * v141) + (v142 * v142)) + (v143 * v143))))), 0f), 1f);
						let v145 = (0.5f - v144);
						let v146 = ((v145 * ((v145 * ((v145 * ((v145 * ((v145 * ((v145 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						let v147 = (((v94 + ((v128 * (v128 * v128)) * ((v129 * v130) + 1.4623327f))) + ((v136 * (v136 * v136)) * ((v137 * v138) + 1.4623327f))) + ((v144 * (v144 * v144)) * ((v145 * v146) + 1.4623327f)));
						let v148 = v38 + v103;
						let v149 = point_[v148];
						let v150 = (bitcast<f32>(v149.x) - v41);
						let v151 = (bitcast<f32>(v149.y) - v42);
						let v152 = (bitcast<f32>(v149.z) - v43);
						let v153 = min(max((1f - (v56 * sqrt((((v150 * v150) + (v151 * v151)) + (v152 * v152))))), 0f), 1f);
						let v154 = (0.5f - v153);
						let v155 = ((v154 * ((v154 * ((v154 * ((v154 * ((v154 * ((v154 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						let v156 = v38 + v102;
						let v157 = point_[v156];
						let v158 = (bitcast<f32>(v157.x) - v41);
						let v159 = (bitcast<f32>(v157.y) - v42);
						let v160 = (bitcast<f32>(v157.z) - v43);
						let v161 = min(max((1f - (v56 * sqrt((((v158 * v158) + (v159 * v159)) + (v160 * v160))))), 0f), 1f);
						let v162 = (0.5f - v161);
						let v163 = ((v162 * ((v162 * ((v162 * ((v162 * ((v162 * ((v162 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						let v164 = v38 + v101;
						let v165 = point_[v164];
						let v166 = (bitcast<f32>(v165.x) - v41);
						let v167 = (bitcast<f32>(v165.y) - v42);
						let v168 = (bitcast<f32>(v165.z) - v43);
						let v169 = min(max((1f - (v56 * sqrt((((v166 * v166) + (v167 * v167)) + (v168 * v168))))), 0f), 1f);
						let v170 = (0.5f - v169);
						let v171 = ((v170 * ((v170 * ((v170 * ((v170 * ((v170 * ((v170 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						let v172 = (((v147 + ((v153 * (v153 * v153)) * ((v154 * v155) + 1.4623327f))) + ((v161 * (v161 * v161)) * ((v162 * v163) + 1.4623327f))) + ((v169 * (v169 * v169)) * ((v170 * v171) + 1.4623327f)));
						if v109 {
							v85 = v172;
							v86 = v107;
							break;
						}
						else {
							v77 = v110;
							v78 = v111;
							v79 = v112;
							v80 = v113;
							v81 = v107;
							v82 = (v92 + 1u);
							v83 = v114;
							v84 = v172;
							continue;
						}
					}
					v73 = v86;
					v74 = v85;
				}
				let v173 = (signature_[2u].z == 0u);
				let v174 = select(0.415091f, 0.27670762f, v173);
				let v175 = (v174 * (v74 + ((1f - f32(i32((v73 - v60)))) * 0.9999999f)));
				let v176 = min((select(0.125f, 0.045454547f, v173) * f32(v60)), 1f);
				let v177 = (v54 * 3.2f);
				var v178 = 0u;
				if (signature_[8u].z != 0u) {
					let v179 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v180 = bitcast<f32>(signature_[6u].z);
					let v181 = bitcast<f32>(signature_[6u].w);
					let v182 = bitcast<f32>(signature_[7u].x);
					let v183 = (((v180 * v180) + (v181 * v181)) + (v182 * v182));
					var v184 = f32();
					var v185 = f32();
					var v186 = f32();
					var v187 = f32();
					var v188 = f32();
					var v189 = f32();
					var v190 = f32();
					var v191 = f32();
					var v192 = f32();
					var v193 = true;
					if (!((abs(v179) * v183) < 1e-20f)) {
						let v194 = sqrt(v183);
						let v195 = (v194 * (-v179));
						let v196 = (1f / v194);
						let v197 = (v180 * v196);
						let v198 = (v181 * v196);
						let v199 = (v182 * v196);
						let v200 = (abs(v195) < 0.03f);
						var v201 = f32();
						var v202 = true;
						if (!v200) {
							v201 = sin(v195);
							v202 = false;
						}
						var v203 = v201;
						if v202 {
							v203 = (v195 * (1f - ((v195 * v195) / 6f)));
						}
						let v204 = select((1f - cos(v195)), (v195 * (v203 * 0.5f)), v200);
						let v205 = bitcast<f32>(signature_[2u].w);
						let v206 = bitcast<f32>(signature_[3u].x);
						let v207 = bitcast<f32>(signature_[3u].y);
						let v208 = ((v198 * v207) - (v199 * v206));
						let v209 = ((v199 * v205) - (v197 * v207));
						let v210 = ((v197 * v206) - (v198 * v205));
						let v211 = bitcast<f32>(signature_[3u].z);
						let v212 = bitcast<f32>(signature_[3u].w);
						let v213 = bitcast<f32>(signature_[4u].x);
						let v214 = ((v198 * v213) - (v199 * v212));
						let v215 = ((v199 * v211) - (v197 * v213));
						let v216 = ((v197 * v212) - (v198 * v211));
						let v217 = bitcast<f32>(signature_[4u].y);
						let v218 = bitcast<f32>(signature_[4u].z);
						let v219 = bitcast<f32>(signature_[4u].w);
						let v220 = ((v198 * v219) - (v199 * v218));
						let v221 = ((v199 * v217) - (v197 * v219));
						let v222 = ((v197 * v218) - (v198 * v217));
						v184 = ((v219 + (v203 * v222)) + (v204 * ((v197 * v221) - (v198 * v220))));
						v185 = ((v218 + (v203 * v221)) + (v204 * ((v199 * v220) - (v197 * v222))));
						v186 = ((v217 + (v203 * v220)) + (v204 * ((v198 * v222) - (v199 * v221))));
						v187 = ((v213 + (v203 * v216)) + (v204 * ((v197 * v215) - (v198 * v214))));
						v188 = ((v212 + (v203 * v215)) + (v204 * ((v199 * v214) - (v197 * v216))));
						v189 = ((v211 + (v203 * v214)) + (v204 * ((v198 * v216) - (v199 * v215))));
						v190 = ((v205 + (v203 * v208)) + (v204 * ((v198 * v210) - (v199 * v209))));
						v191 = ((v206 + (v203 * v209)) + (v204 * ((v199 * v208) - (v197 * v210))));
						v192 = ((v207 + (v203 * v210)) + (v204 * ((v197 * v209) - (v198 * v208))));
						v193 = false;
					}
					var v223 = v192;
					var v224 = v191;
					var v225 = v190;
					var v226 = v189;
					var v227 = v188;
					var v228 = v187;
					var v229 = v186;
					var v230 = v185;
					var v231 = v184;
					if v193 {
						v223 = bitcast<f32>(signature_[3u].y);
						v224 = bitcast<f32>(signature_[3u].x);
						v225 = bitcast<f32>(signature_[2u].w);
						v226 = bitcast<f32>(signature_[3u].z);
						v227 = bitcast<f32>(signature_[3u].w);
						v228 = bitcast<f32>(signature_[4u].x);
						v229 = bitcast<f32>(signature_[4u].y);
						v230 = bitcast<f32>(signature_[4u].z);
						v231 = bitcast<f32>(signature_[4u].w);
					}
					let v232 = (v41 - (bitcast<f32>(signature_[5u].x) - (v179 * bitcast<f32>(signature_[5u].w))));
					let v233 = (v42 - (bitcast<f32>(signature_[5u].y) - (v179 * bitcast<f32>(signature_[6u].x))));
					let v234 = (v43 - (bitcast<f32>(signature_[5u].z) - (v179 * bitcast<f32>(signature_[6u].y))));
					let v235 = (((v225 * v232) + (v224 * v233)) + (v223 * v234));
					let v236 = (((v226 * v232) + (v227 * v233)) + (v228 * v234));
					let v237 = (((v229 * v232) + (v230 * v233)) + (v231 * v234));
					let v238 = (bitcast<f32>(signature_[7u].y) - v177);
					let v239 = (bitcast<f32>(signature_[7u].z) - v177);
					let v240 = (bitcast<f32>(signature_[7u].w) - v177);
					var v241 = 0u;
					if (max(max((abs(v235) - v238), (abs(v236) - v239)), (abs(v237) - v240)) > 0f) {
						let v242 = ((((select(0u, 2u, (v236 > v239)) | u32((v236 < (-v239)))) << 2u) | (select(0u, 2u, (v235 > v238)) | u32((v235 < (-v238))))) | ((select(0u, 2u, (v237 > v240)) | u32((v237 < (-v240)))) << 4u));
						v241 = v242;
					}
					v178 = v241;
				}
				var v243 = 0u;
				var v244 = 0u;
				var v245 = 0u;
				if v49 {
					let v246 = v47 * 2u + v35;
					let v247 = signature_[20u].x;
					let v248 = v247 + v35 * 2u;
					let v249 = nearby_[v246];
					v243 = v249.x;
					v244 = v67;
					v245 = v248;
				}
				var v250 = false;
				var v251 = v175;
				if ((v243 | v178) != 0u) {
					var v252 = 0u;
					if (v178 != 0u) {
						let v253 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v254 = bitcast<f32>(signature_[6u].z);
						let v255 = bitcast<f32>(signature_[6u].w);
						let v256 = bitcast<f32>(signature_[7u].x);
						let v257 = (((v254 * v254) + (v255 * v255)) + (v256 * v256));
						var v258 = f32();
						var v259 = f32();
						var v260 = f32();
						var v261 = f32();
						var v262 = f32();
						var v263 = f32();
						var v264 = f32();
						var v265 = f32();
						var v266 = f32();
						var v267 = true;
						if (!((abs(v253) * v257) < 1e-20f)) {
							let v268 = sqrt(v257);
							let v269 = (v268 * (-v253));
							let v270 = (1f / v268);
							let v271 = (v254 * v270);
							let v272 = (v255 * v270);
							let v273 = (v256 * v270);
							let v274 = (abs(v269) < 0.03f);
							var v275 = f32();
							var v276 = true;
							if (!v274) {
								v275 = sin(v269);
								v276 = false;
							}
							var v277 = v275;
							if v276 {
								v277 = (v269 * (1f - ((v269 * v269) / 6f)));
							}
							let v278 = select((1f - cos(v269)), (v269 * (v277 * 0.5f)), v274);
							let v279 = bitcast<f32>(signature_[2u].w);
							let v280 = bitcast<f32>(signature_[3u].x);
							let v281 = bitcast<f32>(signature_[3u].y);
							let v282 = ((v272 * v281) - (v273 * v280));
							let v283 = ((v273 * v279) - (v271 * v281));
							let v284 = ((v271 * v280) - (v272 * v279));
							let v285 = bitcast<f32>(signature_[3u].z);
							let v286 = bitcast<f32>(signature_[3u].w);
							let v287 = bitcast<f32>(signature_[4u].x);
							let v288 = ((v272 * v287) - (v273 * v286));
							let v289 = ((v273 * v285) - (v271 * v287));
							let v290 = ((v271 * v286) - (v272 * v285));
							let v291 = bitcast<f32>(signature_[4u].y);
							let v292 = bitcast<f32>(signature_[4u].z);
							let v293 = bitcast<f32>(signature_[4u].w);
							let v294 = ((v272 * v293) - (v273 * v292));
							let v295 = ((v273 * v291) - (v271 * v293));
							let v296 = ((v271 * v292) - (v272 * v291));
							v258 = ((v293 + (v277 * v296)) + (v278 * ((v271 * v295) - (v272 * v294))));
							v259 = ((v292 + (v277 * v295)) + (v278 * ((v273 * v294) - (v271 * v296))));
							v260 = ((v291 + (v277 * v294)) + (v278 * ((v272 * v296) - (v273 * v295))));
							v261 = ((v287 + (v277 * v290)) + (v278 * ((v271 * v289) - (v272 * v288))));
							v262 = ((v286 + (v277 * v289)) + (v278 * ((v273 * v288) - (v271 * v290))));
							v263 = ((v285 + (v277 * v288)) + (v278 * ((v272 * v290) - (v273 * v289))));
							v264 = ((v279 + (v277 * v282)) + (v278 * ((v272 * v284) - (v273 * v283))));
							v265 = ((v280 + (v277 * v283)) + (v278 * ((v273 * v282) - (v271 * v284))));
							v266 = ((v281 + (v277 * v284)) + (v278 * ((v271 * v283) - (v272 * v282))));
							v267 = false;
						}
						var v297 = v266;
						var v298 = v265;
						var v299 = v264;
						var v300 = v263;
						var v301 = v262;
						var v302 = v261;
						var v303 = v260;
						var v304 = v259;
						var v305 = v258;
						if v267 {
							v297 = bitcast<f32>(signature_[3u].y);
							v298 = bitcast<f32>(signature_[3u].x);
							v299 = bitcast<f32>(signature_[2u].w);
							v300 = bitcast<f32>(signature_[3u].z);
							v301 = bitcast<f32>(signature_[3u].w);
							v302 = bitcast<f32>(signature_[4u].x);
							v303 = bitcast<f32>(signature_[4u].y);
							v304 = bitcast<f32>(signature_[4u].z);
							v305 = bitcast<f32>(signature_[4u].w);
						}
						let v306 = (v41 - (bitcast<f32>(signature_[5u].x) - (v253 * bitcast<f32>(signature_[5u].w))));
						let v307 = (v42 - (bitcast<f32>(signature_[5u].y) - (v253 * bitcast<f32>(signature_[6u].x))));
						let v308 = (v43 - (bitcast<f32>(signature_[5u].z) - (v253 * bitcast<f32>(signature_[6u].y))));
						let v309 = (((v299 * v306) + (v298 * v307)) + (v297 * v308));
						let v310 = (((v300 * v306) + (v301 * v307)) + (v302 * v308));
						let v311 = (((v303 * v306) + (v304 * v307)) + (v305 * v308));
						let v312 = bitcast<f32>(signature_[7u].y);
						let v313 = bitcast<f32>(signature_[7u].z);
						let v314 = bitcast<f32>(signature_[7u].w);
						var v315 = v178;
						var v316 = 0u;
						var v317 = u32();
						loop {
							let v318 = v315;
							let v319 = v316;
							let v320 = countTrailingZeros(v318);
							let v321 = select(0f, 1f, (v320 < 2u));
							let v322 = select(0f, 1f, ((v320 & 30u) == 2u));
							let v323 = select(0f, 1f, (v320 > 3u));
							let v324 = ((v320 & 1u) == 0u);
							let v325 = select((-v323), v323, v324);
							let v326 = select((-v322), v322, v324);
							let v327 = select((-v321), v321, v324);
							let v328 = (((v314 * v323) + ((v312 * v321) + (v313 * v322))) + ((v311 * v325) + ((v309 * v327) + (v310 * v326))));
							let v329 = ((v303 * v325) + ((v299 * v327) + (v300 * v326)));
							let v330 = ((v304 * v325) + ((v298 * v327) + (v301 * v326)));
							let v331 = ((v305 * v325) + ((v297 * v327) + (v302 * v326)));
							var v332 = 0u;
							if (v319 != 0u) {
								var v333 = v319;
								var v334 = u32();
								loop {
									let v335 = v333;
									let v336 = (v335 + 4294967295u);
									let v337 = v336 * 2u;
									let v338 = stack[v337 * 4u + 106u];
									var v339 = v335;
									var v340 = true;
									if (bitcast<f32>(v338) > v328) {
										if (v335 < 5u) {
											let v341 = v335 * 2u;
											let v342 = stack[v337 * 4u + 103u];
											let v343 = stack[v337 * 4u + 104u];
											let v344 = stack[v337 * 4u + 105u];
											let v345 = stack[v337 * 4u + 106u];
											let v346 = stack[v337 * 4u + 107u];
											let v347 = stack[v337 * 4u + 108u];
											let v348 = stack[v337 * 4u + 109u];
											let v349 = stack[v337 * 4u + 110u];
											stack[v341 * 4u + 103u] = v342;
											stack[v341 * 4u + 104u] = v343;
											stack[v341 * 4u + 105u] = v344;
											stack[v341 * 4u + 106u] = v345;
											stack[v341 * 4u + 107u] = v346;
											stack[v341 * 4u + 108u] = v347;
											stack[v341 * 4u + 109u] = v348;
											stack[v341 * 4u + 110u] = v349;
										}
										v339 = 0u;
										v340 = (v336 == 0u);
									}
									if v340 {
										v334 = v339;
										break;
									}
									else {
										v333 = v336;
										continue;
									}
								}
								v332 = v334;
							}
							if (v332 < 5u) {
								let v350 = v332 * 2u;
								stack[v350 * 4u + 103u] = bitcast<u32>(v329);
								stack[v350 * 4u + 104u] = bitcast<u32>(v330);
								stack[v350 * 4u + 105u] = bitcast<u32>(v331);
								stack[v350 * 4u + 106u] = bitcast<u32>(v328);
								stack[v350 * 4u + 107u] = 1065353216u;
								stack[v350 * 4u + 108u] = 4294967295u;
								stack[v350 * 4u + 109u] = 0u;
								stack[v350 * 4u + 110u] = 2137108966u;
							}
							let v351 = (min(v319, 4u) + 1u);
							let v352 = ((v318 + 4294967295u) & v318);
							if (v352 == 0u) {
								v317 = v351;
								break;
							}
							else {
								v315 = v352;
								v316 = v351;
								continue;
							}
						}
						v252 = v317;
					}
					var v353 = v252;
					if (v243 != 0u) {
						let v354 = (v243 != 1u);
						let v355 = signature_[13u].x;
						var v356 = 0u;
						var v357 = v252;
						var v358 = u32();
						loop {
							let v359 = v356;
							let v360 = v357;
							let v361 = v245 + (v359 * v244) * 2u;
							let v362 = contacts_[v361];
							let v363 = bitcast<f32>(v362.x);
							let v364 = bitcast<f32>(v362.y);
							let v365 = bitcast<f32>(v362.z);
							let v366 = bitcast<f32>(v362.w);
							let v367 = contacts_[v361 + 1u];
							let v368 = bitcast<f32>(v367.x);
							let v369 = bitcast<f32>(v367.y);
							let v370 = bitcast<f32>(v367.z);
							let v371 = (v367.w & 4095u);
							var v372 = 0f;
							if v354 {
								let v373 = v355 + v371 * 27u;
								let v374 = colliders_[v373 + 26u];
								v372 = ((bitcast<f32>(v374.y) + bitcast<f32>(v374.z)) + bitcast<f32>(v374.w));
							}
							let v375 = (v367.w >> 12u);
							let v376 = (((v368 * v368) + (v369 * v369)) + (v370 * v370));
							let v377 = (v376 > 0f);
							let v378 = (((v363 * v368) + (v364 * v369)) + (v365 * v370));
							let v379 = ((v378 < 0f) & ((v378 * v378) > (v376 * 0.85f)));
							let v380 = select(3e+38f, v372, (v372 > 0f));
							var v381 = 0u;
							if (v360 != 0u) {
								var v382 = v360;
								var v383 = u32();
								loop {
									let v384 = v382;
									let v385 = (v384 + 4294967295u);
									let v386 = v385 * 2u;
									let v387 = stack[v386 * 4u + 106u];
									var v388 = v384;
									var v389 = true;
									if (bitcast<f32>(v387) > v366) {
										if (v384 < 5u) {
											let v390 = v384 * 2u;
											let v391 = stack[v386 * 4u + 103u];
											let v392 = stack[v386 * 4u + 104u];
											let v393 = stack[v386 * 4u + 105u];
											let v394 = stack[v386 * 4u + 106u];
											let v395 = stack[v386 * 4u + 107u];
											let v396 = stack[v386 * 4u + 108u];
											let v397 = stack[v386 * 4u + 109u];
											let v398 = stack[v386 * 4u + 110u];
											stack[v390 * 4u + 103u] = v391;
											stack[v390 * 4u + 104u] = v392;
											stack[v390 * 4u + 105u] = v393;
											stack[v390 * 4u + 106u] = v394;
											stack[v390 * 4u + 107u] = v395;
											stack[v390 * 4u + 108u] = v396;
											stack[v390 * 4u + 109u] = v397;
											stack[v390 * 4u + 110u] = v398;
										}
										v388 = 0u;
										v389 = (v385 == 0u);
									}
									if v389 {
										v383 = v388;
										break;
									}
									else {
										v382 = v385;
										continue;
									}
								}
								v381 = v383;
							}
							if (v381 < 5u) {
								let v399 = v381 * 2u;
								stack[v399 * 4u + 103u] = bitcast<u32>(v363);
								stack[v399 * 4u + 104u] = bitcast<u32>(v364);
								stack[v399 * 4u + 105u] = bitcast<u32>(v365);
								stack[v399 * 4u + 106u] = bitcast<u32>(v366);
								stack[v399 * 4u + 107u] = 1065353216u;
								stack[v399 * 4u + 108u] = v371;
								stack[v399 * 4u + 109u] = ((select(0u, 1048576u, v377) | v375) | select(0u, 2097152u, v379));
								stack[v399 * 4u + 110u] = bitcast<u32>(v380);
							}
							let v400 = (min(v360, 4u) + 1u);
							let v401 = (v359 + 1u);
							if (v401 == v243) {
								v358 = v400;
								break;
							}
							else {
								v356 = v401;
								v357 = v400;
								continue;
							}
						}
						v353 = v358;
					}
					stack[102u] = v353;
					let v402 = (v353 > 1u);
					let v403 = ((v243 != 0u) & v402);
					if v403 {
						var v404 = 0u;
						loop {
							let v405 = v404;
							let v406 = v405 * 2u;
							let v407 = stack[v406 * 4u + 106u];
							stack[v405 * 4u] = bitcast<u32>(bitcast<f32>(v407));
							let v408 = stack[v406 * 4u + 103u];
							let v409 = stack[v406 * 4u + 104u];
							let v410 = stack[v406 * 4u + 105u];
							stack[v405 * 4u + 1u] = v408;
							stack[v405 * 4u + 2u] = v409;
							stack[v405 * 4u + 3u] = v410;
							let v411 = (v405 + 1u);
							if (v411 == v353) {
								break;
							}
							else {
								v404 = v411;
								continue;
							}
						}
						let v412 = stack[0u];
						let v413 = bitcast<f32>(v412);
						var v414 = 0u;
						loop {
							let v415 = v414;
							let v416 = stack[v415 * 4u];
							let v417 = stack[v415 * 4u + 1u];
							let v418 = bitcast<f32>(v417);
							let v419 = stack[v415 * 4u + 2u];
							let v420 = bitcast<f32>(v419);
							let v421 = stack[v415 * 4u + 3u];
							let v422 = bitcast<f32>(v421);
							var v423 = v422;
							var v424 = v420;
							var v425 = v418;
							var v426 = bitcast<f32>(v416);
							var v427 = 0u;
							var v428 = f32();
							var v429 = f32();
							var v430 = f32();
							var v431 = f32();
							loop {
								let v432 = v423;
								let v433 = v424;
								let v434 = v425;
								let v435 = v426;
								let v436 = v427;
								let v437 = stack[v436 * 4u + 1u];
								let v438 = bitcast<f32>(v437);
								let v439 = stack[v436 * 4u + 2u];
								let v440 = bitcast<f32>(v439);
								let v441 = stack[v436 * 4u + 3u];
								let v442 = bitcast<f32>(v441);
								let v443 = min(max((((((v418 * v438) + (v420 * v440)) + (v422 * v442)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v444 = v435;
								var v445 = v434;
								var v446 = v433;
								var v447 = v432;
								if (!((v436 == v415) | (v443 == 0f))) {
									let v448 = stack[v436 * 4u];
									let v449 = bitcast<f32>(v448);
									let v450 = (max((v413 * (1f - (((v434 * v438) + (v433 * v440)) + (v432 * v442)))), 0f) + 1e-09f);
									let v451 = min(max(((((v435 - v449) * 0.5f) / v450) + 0.5f), 0f), 1f);
									let v452 = (v443 * v451);
									let v453 = (v434 + ((v438 - v434) * v452));
									let v454 = (v433 + ((v440 - v433) * v452));
									let v455 = (v432 + ((v442 - v432) * v452));
									let v456 = inverseSqrt((((v455 * v455) + ((v453 * v453) + (v454 * v454))) + 1e-30f));
									v444 = (v435 + (v452 * ((v449 - v435) - (v450 * (1f - v451)))));
									v445 = (v456 * v453);
									v446 = (v456 * v454);
									v447 = (v456 * v455);
								}
								let v457 = (v436 + 1u);
								if (v457 == v353) {
									v428 = v444;
									v429 = v445;
									v430 = v446;
									v431 = v447;
									break;
								}
								else {
									v423 = v447;
									v424 = v446;
									v425 = v445;
									v426 = v444;
									v427 = v457;
									continue;
								}
							}
							let v458 = v415 * 2u;
							stack[v458 * 4u + 106u] = bitcast<u32>(v428);
							stack[v458 * 4u + 103u] = bitcast<u32>(v429);
							stack[v458 * 4u + 104u] = bitcast<u32>(v430);
							stack[v458 * 4u + 105u] = bitcast<u32>(v431);
							let v459 = (v415 + 1u);
							if (v459 == v353) {
								break;
							}
							else {
								v414 = v459;
								continue;
							}
						}
					}
					if v402 {
						var v460 = 1u;
						loop {
							let v461 = v460;
							let v462 = v461 * 2u;
							let v463 = stack[v462 * 4u + 107u];
							let v464 = stack[v462 * 4u + 103u];
							let v465 = bitcast<f32>(v464);
							let v466 = stack[v462 * 4u + 104u];
							let v467 = bitcast<f32>(v466);
							let v468 = stack[v462 * 4u + 105u];
							let v469 = bitcast<f32>(v468);
							var v470 = bitcast<f32>(v463);
							var v471 = 0u;
							var v472 = f32();
							loop {
								let v473 = v470;
								let v474 = v471;
								let v475 = v474 * 2u;
								let v476 = stack[v475 * 4u + 103u];
								let v477 = stack[v475 * 4u + 104u];
								let v478 = stack[v475 * 4u + 105u];
								let v479 = (v473 * (1f - min(max((((((v465 * bitcast<f32>(v476)) + (v467 * bitcast<f32>(v477))) + (v469 * bitcast<f32>(v478))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v480 = (v474 + 1u);
								if (v480 == v461) {
									v472 = v479;
									break;
								}
								else {
									v470 = v479;
									v471 = v480;
									continue;
								}
							}
							stack[v462 * 4u + 107u] = bitcast<u32>(v472);
							let v481 = (v461 + 1u);
							if (v481 == v353) {
								break;
							}
							else {
								v460 = v481;
								continue;
							}
						}
					}
					var v482 = false;
					if v403 {
						let v483 = (v54 * 2.4f);
						let v484 = stack[109u];
						let v485 = ((v484 & 2097152u) != 0u);
						var v486 = 1u;
						var v487 = false;
						var v488 = bool();
						loop {
							let v489 = v486;
							let v490 = v487;
							let v491 = v489 * 2u;
							let v492 = stack[v491 * 4u + 103u];
							let v493 = bitcast<f32>(v492);
							let v494 = stack[v491 * 4u + 104u];
							let v495 = bitcast<f32>(v494);
							let v496 = stack[v491 * 4u + 105u];
							let v497 = bitcast<f32>(v496);
							let v498 = stack[v491 * 4u + 109u];
							let v499 = ((v498 & 2097152u) == 0u);
							let v500 = stack[v491 * 4u + 108u];
							let v501 = (v500 == 4294967295u);
							let v502 = ((v498 & 1048576u) != 0u);
							var v503 = 0u;
							var v504 = v490;
							var v505 = bool();
							loop {
								let v506 = v503;
								let v507 = v504;
								let v508 = v506 * 2u;
								let v509 = stack[v508 * 4u + 103u];
								let v510 = stack[v508 * 4u + 104u];
								let v511 = stack[v508 * 4u + 105u];
								let v512 = (((v493 * bitcast<f32>(v509)) + (v495 * bitcast<f32>(v510))) + (v497 * bitcast<f32>(v511)));
								var v513 = true;
								if (v512 <= (-0.999f)) {
									let v514 = stack[v491 * 4u + 106u];
									let v515 = stack[v508 * 4u + 106u];
									v513 = (!((bitcast<f32>(v514) + bitcast<f32>(v515)) > v483));
								}
								var v516 = true;
								if v499 {
									let v517 = stack[v508 * 4u + 109u];
									v516 = select(v485, true, ((v517 & 2097152u) != 0u));
								}
								let v518 = stack[v508 * 4u + 108u];
								var v519 = false;
								if (!((v500 == v518) & v516)) {
									let v520 = ((v512 >= 0.999f) & (v501 | (v518 == 4294967295u)));
									var v521 = (!v520);
									if (!select(v502, true, v520)) {
										let v522 = stack[v508 * 4u + 109u];
										v521 = select(((abs(v512) > 0.01f) & v513), true, ((v522 & 1048576u) != 0u));
									}
									v519 = v521;
								}
								let v523 = (v507 | v519);
								let v524 = (v506 + 1u);
								if (v524 == v489) {
									v505 = v523;
									break;
								}
								else {
									v503 = v524;
									v504 = v523;
									continue;
								}
							}
							let v525 = (v489 + 1u);
							if (v525 == v353) {
								v488 = v505;
								break;
							}
							else {
								v486 = v525;
								v487 = v505;
								continue;
							}
						}
						v482 = v488;
					}
					var v526 = 0f;
					if (v353 != 0u) {
						let v527 = (v54 * 6.4f);
						let v528 = (v527 * v527);
						let v529 = (signature_[13u].z != 0u);
						let v530 = ((signature_[16u].x + 5u) / 6u);
						let v531 = v61 + u32(i32(((v67 << 2u) * v530)) >> 2u);
						let v532 = v531 * 4u + v35;
						let v533 = (v530 << 2u);
						let v534 = signature_[20u].z;
						let v535 = v534 + v67;
						let v536 = v61 * 4u + v35;
						var v537 = 1u;
						var v538 = 0f;
						var v539 = f32();
						loop {
							let v540 = v537;
							let v541 = v538;
							let v542 = countTrailingZeros(v540);
							var v543 = 1f;
							var v544 = 0f;
							var v545 = 0f;
							var v546 = 0f;
							var v547 = 0f;
							var v548 = v542;
							var v549 = 0f;
							if (v540 != 0u) {
								var v550 = v540;
								var v551 = 0f;
								var v552 = v542;
								var v553 = 0f;
								var v554 = 0f;
								var v555 = 0f;
								var v556 = 0f;
								var v557 = 1f;
								var v558 = u32();
								var v559 = f32();
								var v560 = f32();
								var v561 = f32();
								var v562 = f32();
								var v563 = f32();
								var v564 = f32();
								loop {
									let v565 = v550;
									let v566 = v551;
									let v567 = v552;
									let v568 = v553;
									let v569 = v554;
									let v570 = v555;
									let v571 = v556;
									let v572 = v557;
									let v573 = countTrailingZeros(v565);
									let v574 = v573 * 2u;
									let v575 = stack[v574 * 4u + 103u];
									let v576 = bitcast<f32>(v575);
									let v577 = stack[v574 * 4u + 104u];
									let v578 = bitcast<f32>(v577);
									let v579 = stack[v574 * 4u + 105u];
									let v580 = bitcast<f32>(v579);
									let v581 = stack[v574 * 4u + 106u];
									let v582 = stack[v574 * 4u + 107u];
									let v583 = bitcast<f32>(v582);
									let v584 = stack[v574 * 4u + 108u];
									let v585 = stack[v574 * 4u + 110u];
									let v586 = bitcast<f32>(v585);
									let v587 = max(bitcast<f32>(v581), 0f);
									let v588 = (1u << v573);
									var v589 = v587;
									var v590 = v572;
									if (v588 != v540) {
										var v591 = (v588 ^ v540);
										var v592 = v587;
										var v593 = v572;
										var v594 = f32();
										var v595 = f32();
										loop {
											let v596 = v591;
											let v597 = v592;
											let v598 = v593;
											let v599 = countTrailingZeros(v596);
											let v600 = v599 * 2u;
											let v601 = stack[v600 * 4u + 103u];
											let v602 = stack[v600 * 4u + 104u];
											let v603 = stack[v600 * 4u + 105u];
											let v604 = stack[v600 * 4u + 106u];
											let v605 = max((-(((v576 * bitcast<f32>(v601)) + (v578 * bitcast<f32>(v602))) + (v580 * bitcast<f32>(v603)))), 0f);
											let v606 = (v597 + (max(bitcast<f32>(v604), 0f) * v605));
											let v607 = select(v598, (v598 * (v605 + 1f)), (v599 > v573));
											let v608 = ((v596 + 4294967295u) & v596);
											if (v608 == 0u) {
												v594 = v606;
												v595 = v607;
												break;
											}
											else {
												v591 = v608;
												v592 = v606;
												v593 = v607;
												continue;
											}
										}
										v589 = v594;
										v590 = v595;
									}
									let v609 = (v583 * v590);
									let v610 = (v589 * 4f);
									let v611 = (v571 + (v587 * v610));
									let v612 = (v570 + (v576 * v610));
									let v613 = (v569 + (v578 * v610));
									let v614 = (v568 + (v580 * v610));
									var v615 = true;
									if (v565 != v540) {
										let v616 = v567 * 2u;
										let v617 = stack[v616 * 4u + 110u];
										let v618 = bitcast<f32>(v617);
										var v619 = bool();
										var v620 = true;
										if (v586 == v618) {
											let v621 = stack[v616 * 4u + 108u];
											var v622 = bool();
											var v623 = true;
											if (v584 != v621) {
												v622 = (v584 < v621);
												v623 = false;
											}
											var v624 = v622;
											if v623 {
												let v625 = stack[v616 * 4u + 103u];
												let v626 = stack[v616 * 4u + 104u];
												let v627 = stack[v616 * 4u + 105u];
												v624 = (((((v576 - bitcast<f32>(v625)) * 0.31f) - (v578 - bitcast<f32>(v626))) + ((v580 - bitcast<f32>(v627)) * 0.57f)) > 0f);
											}
											v619 = v624;
											v620 = false;
										}
										var v628 = v619;
										if v620 {
											v628 = (v586 < v618);
										}
										v615 = v628;
									}
									var v629 = v567;
									var v630 = v566;
									if v615 {
										v629 = v573;
										v630 = v610;
									}
									let v631 = ((v565 + 4294967295u) & v565);
									if (v631 == 0u) {
										v558 = v629;
										v559 = v630;
										v560 = v609;
										v561 = v611;
										v562 = v612;
										v563 = v613;
										v564 = v614;
										break;
									}
									else {
										v550 = v631;
										v551 = v630;
										v552 = v629;
										v553 = v614;
										v554 = v613;
										v555 = v612;
										v556 = v611;
										v557 = v609;
										continue;
									}
								}
								v543 = v560;
								v544 = v561;
								v545 = v562;
								v546 = v563;
								v547 = v564;
								v548 = v558;
								v549 = v559;
							}
							var v632 = v541;
							if ((v543 > 0.01f) & (v544 < v528)) {
								let v633 = v548 * 2u;
								let v634 = stack[v633 * 4u + 103u];
								let v635 = bitcast<f32>(v634);
								let v636 = stack[v633 * 4u + 104u];
								let v637 = bitcast<f32>(v636);
								let v638 = stack[v633 * 4u + 105u];
								let v639 = bitcast<f32>(v638);
								let v640 = stack[v633 * 4u + 106u];
								let v641 = bitcast<f32>(v640);
								var v642 = u32();
								var v643 = f32();
								var v644 = true;
								if v529 {
									let v645 = stack[v633 * 4u + 109u];
									let v646 = ((v645 & 2097152u) == 0u);
									let v647 = (!v646);
									let v648 = select(2f, 0.87f, v646);
									let v649 = neighbor_count_[v58];
									let v650 = select(v649, 0u, (v649 == 4294967295u));
									let v651 = neighbors_[v62 * 4u];
									let v652 = neighbors_[v62 * 4u + 1u];
									let v653 = neighbors_[v62 * 4u + 2u];
									let v654 = neighbors_[v62 * 4u + 3u];
									var v655 = 0u;
									if v68 {
										let v656 = neighbors_[v532];
										v655 = v656;
									}
									var v657 = 0f;
									var v658 = 0u;
									var v659 = 0u;
									if (v650 != 0u) {
										var v660 = v653;
										var v661 = v652;
										var v662 = v651;
										var v663 = v654;
										var v664 = 0u;
										var v665 = 1u;
										var v666 = v655;
										var v667 = 0u;
										var v668 = 0f;
										var v669 = u32();
										var v670 = f32();
										var v671 = u32();
										loop {
											let v672 = v660;
											let v673 = v661;
											let v674 = v662;
											let v675 = v663;
											let v676 = v664;
											let v677 = v665;
											let v678 = v666;
											let v679 = v667;
											let v680 = v668;
											let v681 = (v674 & 2097151u);
											let v682 = (rotate_in(v673, v674, 11u) & 2097151u);
											let v683 = (v673 >> 10u);
											let v684 = (v672 & 2097151u);
											let v685 = (rotate_in(v675, v672, 11u) & 2097151u);
											let v686 = (v675 >> 10u);
											var v687 = v681;
											var v688 = v682;
											var v689 = v683;
											var v690 = v684;
											var v691 = v685;
											var v692 = v686;
											if (v678 != 0u) {
												v687 = (((v678 << 21u) & 31457280u) | v681);
												v688 = (((v678 << 17u) & 31457280u) | v682);
												v689 = (((v678 << 13u) & 31457280u) | v683);
												v690 = (((v678 << 9u) & 31457280u) | v684);
												v691 = (((v678 << 5u) & 31457280u) | v685);
												v692 = (((v678 << 1u) & 31457280u) | v686);
											}
											let v693 = (v676 + 6u);
											let v694 = (v693 < v650);
											let v695 = (!v694);
											var v696 = v672;
											var v697 = v673;
											var v698 = v674;
											var v699 = v675;
											var v700 = v678;
											if v694 {
												let v701 = v62 + (v677 * v67);
												let v702 = neighbors_[v701 * 4u];
												let v703 = neighbors_[v701 * 4u + 1u];
												let v704 = neighbors_[v701 * 4u + 2u];
												let v705 = neighbors_[v701 * 4u + 3u];
												var v706 = 0u;
												if v68 {
													let v707 = v536 + ((v677 + v533) * v67);
													let v708 = neighbors_[v707];
													v706 = v708;
												}
												v696 = v704;
												v697 = v703;
												v698 = v702;
												v699 = v705;
												v700 = v706;
											}
											let v709 = v38 + v687;
											let v710 = point_[v709];
											let v711 = (bitcast<f32>(v710.x) - v41);
											let v712 = (bitcast<f32>(v710.y) - v42);
											let v713 = (bitcast<f32>(v710.z) - v43);
											let v714 = v534 + v687;
											let v715 = nearest_walls_[v714];
											let v716 = bitcast<f32>(v715.x);
											let v717 = bitcast<f32>(v715.y);
											let v718 = bitcast<f32>(v715.z);
											let v719 = bitcast<f32>(v715.w);
											let v720 = (((v635 * v711) + (v637 * v712)) + (v639 * v713));
											let v721 = select(0f, 1f, ((((v635 * v716) + (v637 * v717)) + (v639 * v718)) > v648));
											let v722 = max(v721, select(0f, 1f, ((((v716 * v716) + (v717 * v717)) + (v718 * v718)) < 0.5f)));
											var v723 = v679;
											if (v722 < 1f) {
												stack[v679] = v687;
												v723 = (v679 + 1u);
											}
											let v724 = (v719 - (v641 + v720));
											let v725 = max((1f - (v56 * sqrt(max(((v544 + (((v711 * (v545 + v711)) + (v712 * (v546 + v712))) + (v713 * (v547 + v713)))) + (v549 * max(v724, (v724 * v721)))), 0f)))), 0f);
											let v726 = min(v725, 1f);
											let v727 = (0.5f - v726);
											let v728 = ((v727 * ((v727 * ((v727 * ((v727 * ((v727 * ((v727 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v729 = (v680 + (v722 * ((v726 * (v726 * v726)) * ((v727 * v728) + 1.4623327f))));
											let v730 = v38 + v688;
											let v731 = point_[v730];
											let v732 = (bitcast<f32>(v731.x) - v41);
											let v733 = (bitcast<f32>(v731.y) - v42);
											let v734 = (bitcast<f32>(v731.z) - v43);
											let v735 = v534 + v688;
											let v736 = nearest_walls_[v735];
											let v737 = bitcast<f32>(v736.x);
											let v738 = bitcast<f32>(v736.y);
											let v739 = bitcast<f32>(v736.z);
											let v740 = bitcast<f32>(v736.w);
											let v741 = (((v635 * v732) + (v637 * v733)) + (v639 * v734));
											let v742 = select(0f, 1f, ((((v635 * v737) + (v637 * v738)) + (v639 * v739)) > v648));
											let v743 = max(v742, select(0f, 1f, ((((v737 * v737) + (v738 * v738)) + (v739 * v739)) < 0.5f)));
											var v744 = v723;
											if (v743 < 1f) {
												stack[v723] = v688;
												v744 = (v723 + 1u);
											}
											let v745 = (v740 - (v641 + v741));
											let v746 = max((1f - (v56 * sqrt(max(((v544 + (((v732 * (v545 + v732)) + (v733 * (v546 + v733))) + (v734 * (v547 + v734)))) + (v549 * max(v745, (v745 * v742)))), 0f)))), 0f);
											let v747 = min(v746, 1f);
											let v748 = (0.5f - v747);
											let v749 = ((v748 * ((v748 * ((v748 * ((v748 * ((v748 * ((v748 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v750 = (v729 + (v743 * ((v747 * (v747 * v747)) * ((v748 * v749) + 1.4623327f))));
											let v751 = v38 + v689;
											let v752 = point_[v751];
											let v753 = (bitcast<f32>(v752.x) - v41);
											let v754 = (bitcast<f32>(v752.y) - v42);
											let v755 = (bitcast<f32>(v752.z) - v43);
											let v756 = v534 + v689;
											let v757 = nearest_walls_[v756];
											let v758 = bitcast<f32>(v757.x);
											let v759 = bitcast<f32>(v757.y);
											let v760 = bitcast<f32>(v757.z);
											let v761 = bitcast<f32>(v757.w);
											let v762 = (((v635 * v753) + (v637 * v754)) + (v639 * v755));
											let v763 = select(0f, 1f, ((((v635 * v758) + (v637 * v759)) + (v639 * v760)) > v648));
											let v764 = max(v763, select(0f, 1f, ((((v758 * v758) + (v759 * v759)) + (v760 * v760)) < 0.5f)));
											var v765 = v744;
											if (v764 < 1f) {
												stack[v744] = v689;
												v765 = (v744 + 1u);
											}
											let v766 = (v761 - (v641 + v762));
											let v767 = max((1f - (v56 * sqrt(max(((v544 + (((v753 * (v545 + v753)) + (v754 * (v546 + v754))) + (v755 * (v547 + v755)))) + (v549 * max(v766, (v766 * v763)))), 0f)))), 0f);
											let v768 = min(v767, 1f);
											let v769 = (0.5f - v768);
											let v770 = ((v769 * ((v769 * ((v769 * ((v769 * ((v769 * ((v769 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v771 = (v750 + (v764 * ((v768 * (v768 * v768)) * ((v769 * v770) + 1.4623327f))));
											let v772 = v38 + v690;
											let v773 = point_[v772];
											let v774 = (bitcast<f32>(v773.x) - v41);
											let v775 = (bitcast<f32>(v773.y) - v42);
											let v776 = (bitcast<f32>(v773.z) - v43);
											let v777 = v534 + v690;
											let v778 = nearest_walls_[v777];
											let v779 = bitcast<f32>(v778.x);
											let v780 = bitcast<f32>(v778.y);
											let v781 = bitcast<f32>(v778.z);
											let v782 = bitcast<f32>(v778.w);
											let v783 = (((v635 * v774) + (v637 * v775)) + (v639 * v776));
											let v784 = select(0f, 1f, ((((v635 * v779) + (v637 * v780)) + (v639 * v781)) > v648));
											let v785 = max(v784, select(0f, 1f, ((((v779 * v779) + (v780 * v780)) + (v781 * v781)) < 0.5f)));
											var v786 = v765;
											if (v785 < 1f) {
												stack[v765] = v690;
												v786 = (v765 + 1u);
											}
											let v787 = (v782 - (v641 + v783));
											let v788 = max((1f - (v56 * sqrt(max(((v544 + (((v774 * (v545 + v774)) + (v775 * (v546 + v775))) + (v776 * (v547 + v776)))) + (v549 * max(v787, (v787 * v784)))), 0f)))), 0f);
											let v789 = min(v788, 1f);
											let v790 = (0.5f - v789);
											let v791 = ((v790 * ((v790 * ((v790 * ((v790 * ((v790 * ((v790 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v792 = (v771 + (v785 * ((v789 * (v789 * v789)) * ((v790 * v791) + 1.4623327f))));
											let v793 = v38 + v691;
											let v794 = point_[v793];
											let v795 = (bitcast<f32>(v794.x) - v41);
											let v796 = (bitcast<f32>(v794.y) - v42);
											let v797 = (bitcast<f32>(v794.z) - v43);
											let v798 = v534 + v691;
											let v799 = nearest_walls_[v798];
											let v800 = bitcast<f32>(v799.x);
											let v801 = bitcast<f32>(v799.y);
											let v802 = bitcast<f32>(v799.z);
											let v803 = bitcast<f32>(v799.w);
											let v804 = (((v635 * v795) + (v637 * v796)) + (v639 * v797));
											let v805 = select(0f, 1f, ((((v635 * v800) + (v637 * v801)) + (v639 * v802)) > v648));
											let v806 = max(v805, select(0f, 1f, ((((v800 * v800) + (v801 * v801)) + (v802 * v802)) < 0.5f)));
											var v807 = v786;
											if (v806 < 1f) {
												stack[v786] = v691;
												v807 = (v786 + 1u);
											}
											let v808 = (v803 - (v641 + v804));
											let v809 = max((1f - (v56 * sqrt(max(((v544 + (((v795 * (v545 + v795)) + (v796 * (v546 + v796))) + (v797 * (v547 + v797)))) + (v549 * max(v808, (v808 * v805)))), 0f)))), 0f);
											let v810 = min(v809, 1f);
											let v811 = (0.5f - v810);
											let v812 = ((v811 * ((v811 * ((v811 * ((v811 * ((v811 * ((v811 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v813 = (v792 + (v806 * ((v810 * (v810 * v810)) * ((v811 * v812) + 1.4623327f))));
											let v814 = v38 + v692;
											let v815 = point_[v814];
											let v816 = (bitcast<f32>(v815.x) - v41);
											let v817 = (bitcast<f32>(v815.y) - v42);
											let v818 = (bitcast<f32>(v815.z) - v43);
											let v819 = v534 + v692;
											let v820 = nearest_walls_[v819];
											let v821 = bitcast<f32>(v820.x);
											let v822 = bitcast<f32>(v820.y);
											let v823 = bitcast<f32>(v820.z);
											let v824 = bitcast<f32>(v820.w);
											let v825 = (((v635 * v816) + (v637 * v817)) + (v639 * v818));
											let v826 = select(0f, 1f, ((((v635 * v821) + (v637 * v822)) + (v639 * v823)) > v648));
											let v827 = max(v826, select(0f, 1f, ((((v821 * v821) + (v822 * v822)) + (v823 * v823)) < 0.5f)));
											var v828 = v807;
											if (v827 < 1f) {
												stack[v807] = v692;
												v828 = (v807 + 1u);
											}
											let v829 = (v824 - (v641 + v825));
											let v830 = max((1f - (v56 * sqrt(max(((v544 + (((v816 * (v545 + v816)) + (v817 * (v546 + v817))) + (v818 * (v547 + v818)))) + (v549 * max(v829, (v829 * v826)))), 0f)))), 0f);
											let v831 = min(v830, 1f);
											let v832 = (0.5f - v831);
											let v833 = ((v832 * ((v832 * ((v832 * ((v832 * ((v832 * ((v832 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v834 = (v813 + (v827 * ((v831 * (v831 * v831)) * ((v832 * v833) + 1.4623327f))));
											if v695 {
												v669 = v828;
												v670 = v834;
												v671 = v693;
												break;
											}
											else {
												v660 = v696;
												v661 = v697;
												v662 = v698;
												v663 = v699;
												v664 = v693;
												v665 = (v677 + 1u);
												v666 = v700;
												v667 = v828;
												v668 = v834;
												continue;
											}
										}
										v657 = v670;
										v658 = v669;
										v659 = v671;
									}
									let v835 = (v659 - v650);
									var v836 = v657;
									if (v658 != 0u) {
										let v837 = (v540 == 1u);
										var v838 = 0u;
										var v839 = v657;
										var v840 = f32();
										loop {
											let v841 = v838;
											let v842 = v839;
											let v843 = stack[v841];
											let v844 = v38 + v843;
											let v845 = point_[v844];
											let v846 = (bitcast<f32>(v845.x) - v41);
											let v847 = (bitcast<f32>(v845.y) - v42);
											let v848 = (bitcast<f32>(v845.z) - v43);
											let v849 = v534 + v843;
											let v850 = nearest_walls_[v849];
											let v851 = bitcast<f32>(v850.x);
											let v852 = bitcast<f32>(v850.y);
											let v853 = bitcast<f32>(v850.z);
											let v854 = bitcast<f32>(v850.w);
											let v855 = v535 + v843;
											let v856 = nearest_walls_[v855];
											let v857 = bitcast<f32>(v856.x);
											let v858 = bitcast<f32>(v856.y);
											let v859 = bitcast<f32>(v856.z);
											let v860 = bitcast<f32>(v856.w);
											let v861 = (((v635 * v851) + (v637 * v852)) + (v639 * v853));
											var v862 = v861;
											if v647 {
												v862 = max(v861, select((-1f), 1f, (((((v851 * v851) + (v852 * v852)) + (v853 * v853)) + (-1.01f)) > 0f)));
											}
											let v863 = (v854 - (v641 + (((v635 * v846) + (v637 * v847)) + (v639 * v848))));
											let v864 = (((v635 * v857) + (v637 * v858)) + (v639 * v859));
											var v865 = v864;
											if v647 {
												v865 = max(v864, select((-1f), 1f, (((((v857 * v857) + (v858 * v858)) + (v859 * v859)) + (-1.01f)) > 0f)));
											}
											let v866 = max(v862, v865);
											let v867 = select(0f, 1f, ((v866 + (-0.48f)) > 0f));
											let v868 = (v863 + (((v860 - v854) * select(0f, 1f, (v866 > v862))) * v867));
											let v869 = max(v868, (v867 * v868));
											var v870 = v842;
											var v871 = 0f;
											if v837 {
												let v872 = (min(max(((v862 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v869 > v863)));
												var v873 = v842;
												if (v872 > 0f) {
													let v874 = min(max((1f - (v56 * sqrt(max(((v544 + (((v846 * (v545 + v846)) + (v847 * (v546 + v847))) + (v848 * (v547 + v848)))) + (v549 * v863)), 0f)))), 0f), 1f);
													let v875 = (0.5f - v874);
													let v876 = ((v875 * ((v875 * ((v875 * ((v875 * ((v875 * ((v875 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													v873 = (v842 + (((v874 * (v874 * v874)) * ((v875 * v876) + 1.4623327f)) * v872));
												}
												v870 = v873;
												v871 = v872;
											}
											let v877 = min(max((1f - (v56 * sqrt(max(((v544 + (((v846 * (v545 + v846)) + (v847 * (v546 + v847))) + (v848 * (v547 + v848)))) + (v549 * v869)), 0f)))), 0f), 1f);
											let v878 = (0.5f - v877);
											let v879 = ((v878 * ((v878 * ((v878 * ((v878 * ((v878 * ((v878 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v880 = (v870 + (((v877 * (v877 * v877)) * ((v878 * v879) + 1.4623327f)) * (1f - v871)));
											let v881 = (v841 + 1u);
											if (v881 == v658) {
												v840 = v880;
												break;
											}
											else {
												v838 = v881;
												v839 = v880;
												continue;
											}
										}
										v836 = v840;
									}
									v642 = v835;
									v643 = v836;
									v644 = false;
								}
								var v882 = v642;
								var v883 = v643;
								if v644 {
									let v884 = neighbor_count_[v58];
									let v885 = select(v884, 0u, (v884 == 4294967295u));
									let v886 = neighbors_[v62 * 4u];
									let v887 = neighbors_[v62 * 4u + 1u];
									let v888 = neighbors_[v62 * 4u + 2u];
									let v889 = neighbors_[v62 * 4u + 3u];
									var v890 = 0u;
									if v68 {
										let v891 = neighbors_[v532];
										v890 = v891;
									}
									var v892 = 0f;
									var v893 = 0u;
									if (v885 != 0u) {
										var v894 = v889;
										var v895 = v888;
										var v896 = v887;
										var v897 = v886;
										var v898 = 0u;
										var v899 = 1u;
										var v900 = v890;
										var v901 = 0f;
										var v902 = f32();
										var v903 = u32();
										loop {
											let v904 = v894;
											let v905 = v895;
											let v906 = v896;
											let v907 = v897;
											let v908 = v898;
											let v909 = v899;
											let v910 = v900;
											let v911 = v901;
											let v912 = (v907 & 2097151u);
											let v913 = (rotate_in(v906, v907, 11u) & 2097151u);
											let v914 = (v906 >> 10u);
											let v915 = (v905 & 2097151u);
											let v916 = (rotate_in(v904, v905, 11u) & 2097151u);
											let v917 = (v904 >> 10u);
											var v918 = v917;
											var v919 = v916;
											var v920 = v915;
											var v921 = v914;
											var v922 = v913;
											var v923 = v912;
											if (v910 != 0u) {
												v918 = (((v910 << 1u) & 31457280u) | v917);
												v919 = (((v910 << 5u) & 31457280u) | v916);
												v920 = (((v910 << 9u) & 31457280u) | v915);
												v921 = (((v910 << 13u) & 31457280u) | v914);
												v922 = (((v910 << 17u) & 31457280u) | v913);
												v923 = (((v910 << 21u) & 31457280u) | v912);
											}
											let v924 = (v908 + 6u);
											let v925 = (v924 < v885);
											let v926 = (!v925);
											var v927 = v904;
											var v928 = v905;
											var v929 = v906;
											var v930 = v907;
											var v931 = v910;
											if v925 {
												let v932 = v62 + (v909 * v67);
												let v933 = neighbors_[v932 * 4u];
												let v934 = neighbors_[v932 * 4u + 1u];
												let v935 = neighbors_[v932 * 4u + 2u];
												let v936 = neighbors_[v932 * 4u + 3u];
												var v937 = 0u;
												if v68 {
													let v938 = v536 + ((v909 + v533) * v67);
													let v939 = neighbors_[v938];
													v937 = v939;
												}
												v927 = v936;
												v928 = v935;
												v929 = v934;
												v930 = v933;
												v931 = v937;
											}
											let v940 = v38 + v923;
											let v941 = point_[v940];
											let v942 = (bitcast<f32>(v941.x) - v41);
											let v943 = (bitcast<f32>(v941.y) - v42);
											let v944 = (bitcast<f32>(v941.z) - v43);
											let v945 = min(max((1f - (v56 * sqrt(max((v544 + (((v942 * (v545 + v942)) + (v943 * (v546 + v943))) + (v944 * (v547 + v944)))), 0f)))), 0f), 1f);
											let v946 = (0.5f - v945);
											let v947 = ((v946 * ((v946 * ((v946 * ((v946 * ((v946 * ((v946 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v948 = v38 + v922;
											let v949 = point_[v948];
											let v950 = (bitcast<f32>(v949.x) - v41);
											let v951 = (bitcast<f32>(v949.y) - v42);
											let v952 = (bitcast<f32>(v949.z) - v43);
											let v953 = min(max((1f - (v56 * sqrt(max((v544 + (((v950 * (v545 + v950)) + (v951 * (v546 + v951))) + (v952 * (v547 + v952)))), 0f)))), 0f), 1f);
											let v954 = (0.5f - v953);
											let v955 = ((v954 * ((v954 * ((v954 * ((v954 * ((v954 * ((v954 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v956 = v38 + v921;
											let v957 = point_[v956];
											let v958 = (bitcast<f32>(v957.x) - v41);
											let v959 = (bitcast<f32>(v957.y) - v42);
											let v960 = (bitcast<f32>(v957.z) - v43);
											let v961 = min(max((1f - (v56 * sqrt(max((v544 + (((v958 * (v545 + v958)) + (v959 * (v546 + v959))) + (v960 * (v547 + v960)))), 0f)))), 0f), 1f);
											let v962 = (0.5f - v961);
											let v963 = ((v962 * ((v962 * ((v962 * ((v962 * ((v962 * ((v962 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v964 = (((v911 + ((v945 * (v945 * v945)) * ((v946 * v947) + 1.4623327f))) + ((v953 * (v953 * v953)) * ((v954 * v955) + 1.4623327f))) + ((v961 * (v961 * v961)) * ((v962 * v963) + 1.4623327f)));
											let v965 = v38 + v920;
											let v966 = point_[v965];
											let v967 = (bitcast<f32>(v966.x) - v41);
											let v968 = (bitcast<f32>(v966.y) - v42);
											let v969 = (bitcast<f32>(v966.z) - v43);
											let v970 = min(max((1f - (v56 * sqrt(max((v544 + (((v967 * (v545 + v967)) + (v968 * (v546 + v968))) + (v969 * (v547 + v969)))), 0f)))), 0f), 1f);
											let v971 = (0.5f - v970);
											let v972 = ((v971 * ((v971 * ((v971 * ((v971 * ((v971 * ((v971 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v973 = v38 + v919;
											let v974 = point_[v973];
											let v975 = (bitcast<f32>(v974.x) - v41);
											let v976 = (bitcast<f32>(v974.y) - v42);
											let v977 = (bitcast<f32>(v974.z) - v43);
											let v978 = min(max((1f - (v56 * sqrt(max((v544 + (((v975 * (v545 + v975)) + (v976 * (v546 + v976))) + (v977 * (v547 + v977)))), 0f)))), 0f), 1f);
											let v979 = (0.5f - v978);
											let v980 = ((v979 * ((v979 * ((v979 * ((v979 * ((v979 * ((v979 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v981 = v38 + v918;
											let v982 = point_[v981];
											let v983 = (bitcast<f32>(v982.x) - v41);
											let v984 = (bitcast<f32>(v982.y) - v42);
											let v985 = (bitcast<f32>(v982.z) - v43);
											let v986 = min(max((1f - (v56 * sqrt(max((v544 + (((v983 * (v545 + v983)) + (v984 * (v546 + v984))) + (v985 * (v547 + v985)))), 0f)))), 0f), 1f);
											let v987 = (0.5f - v986);
											let v988 = ((v987 * ((v987 * ((v987 * ((v987 * ((v987 * ((v987 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v989 = (((v964 + ((v970 * (v970 * v970)) * ((v971 * v972) + 1.4623327f))) + ((v978 * (v978 * v978)) * ((v979 * v980) + 1.4623327f))) + ((v986 * (v986 * v986)) * ((v987 * v988) + 1.4623327f)));
											if v926 {
												v902 = v989;
												v903 = v924;
												break;
											}
											else {
												v894 = v927;
												v895 = v928;
												v896 = v929;
												v897 = v930;
												v898 = v924;
												v899 = (v909 + 1u);
												v900 = v931;
												v901 = v989;
												continue;
											}
										}
										v892 = v902;
										v893 = v903;
									}
									v882 = (v893 - v885);
									v883 = v892;
								}
								let v990 = max((1f - (sqrt(v544) / v55)), 0f);
								let v991 = (0.5f - v990);
								let v992 = ((v991 * ((v991 * ((v991 * ((v991 * ((v991 * ((v991 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								v632 = (v541 + (v543 * (v883 + (((v990 * (v990 * v990)) * ((v991 * v992) + 1.4623327f)) * (1f - f32(i32(v882)))))));
							}
							let v993 = (v540 + 1u);
							if ((v993 >> v353) != 0u) {
								v539 = v632;
								break;
							}
							else {
								v537 = v993;
								v538 = v632;
								continue;
							}
						}
						v526 = v539;
					}
					let v994 = (v175 + (v174 * v526));
					var v995 = v994;
					if ((v46.w & 268435456u) != 0u) {
						var v996 = 0u;
						var v997 = 0u;
						var v998 = 0u;
						if v49 {
							let v999 = v47 * 2u + v35;
							let v1000 = signature_[20u].x;
							let v1001 = v1000 + v35 * 2u;
							let v1002 = nearby_[v999];
							v996 = v1002.x;
							v997 = v67;
							v998 = v1001;
						}
						let v1003 = neighbor_count_[v58];
						var v1004 = v994;
						if ((v1003 + 4294967295u) < 4294967294u) {
							let v1005 = (((signature_[16u].x + 5u) / 6u) << 2u);
							let v1006 = signature_[20u].x;
							let v1007 = (v996 != 0u);
							let v1008 = v61 * 4u + v35;
							var v1009 = 0u;
							var v1010 = 0u;
							var v1011 = 0u;
							var v1012 = 0u;
							var v1013 = 0u;
							var v1014 = 0u;
							var v1015 = 0u;
							var v1016 = v994;
							var v1017 = f32();
							loop {
								let v1018 = v1009;
								let v1019 = v1010;
								let v1020 = v1011;
								let v1021 = v1012;
								let v1022 = v1013;
								let v1023 = v1014;
								let v1024 = v1015;
								let v1025 = v1016;
								let v1026 = (v1024 / 6u);
								var v1027 = v1023;
								var v1028 = v1022;
								var v1029 = v1021;
								var v1030 = v1020;
								var v1031 = v1019;
								var v1032 = v1018;
								if ((v1026 * 4294967290u) == (0u - v1024)) {
									let v1033 = v62 + (v1026 * v67);
									let v1034 = neighbors_[v1033 * 4u];
									let v1035 = neighbors_[v1033 * 4u + 1u];
									let v1036 = neighbors_[v1033 * 4u + 2u];
									let v1037 = neighbors_[v1033 * 4u + 3u];
									var v1038 = 0u;
									if v68 {
										let v1039 = v1008 + ((v1026 + v1005) * v67);
										let v1040 = neighbors_[v1039];
										v1038 = v1040;
									}
									let v1041 = (v1034 & 2097151u);
									let v1042 = (rotate_in(v1035, v1034, 11u) & 2097151u);
									let v1043 = (v1035 >> 10u);
									let v1044 = (v1036 & 2097151u);
									let v1045 = (rotate_in(v1037, v1036, 11u) & 2097151u);
									let v1046 = (v1037 >> 10u);
									var v1047 = v1041;
									var v1048 = v1042;
									var v1049 = v1043;
									var v1050 = v1044;
									var v1051 = v1045;
									var v1052 = v1046;
									if (v1038 != 0u) {
										v1047 = (((v1038 << 21u) & 31457280u) | v1041);
										v1048 = (((v1038 << 17u) & 31457280u) | v1042);
										v1049 = (((v1038 << 13u) & 31457280u) | v1043);
										v1050 = (((v1038 << 9u) & 31457280u) | v1044);
										v1051 = (((v1038 << 5u) & 31457280u) | v1045);
										v1052 = (((v1038 << 1u) & 31457280u) | v1046);
									}
									v1027 = v1047;
									v1028 = v1048;
									v1029 = v1049;
									v1030 = v1050;
									v1031 = v1051;
									v1032 = v1052;
								}
								let v1053 = v38 + v1027;
								let v1054 = point_[v1053];
								let v1055 = (bitcast<f32>(v1054.x) - v41);
								let v1056 = (bitcast<f32>(v1054.y) - v42);
								let v1057 = (bitcast<f32>(v1054.z) - v43);
								var v1058 = 0u;
								var v1059 = 0u;
								var v1060 = 0u;
								if v49 {
									let v1061 = v47 * 2u + v1027;
									let v1062 = v1006 + v1027 * 2u;
									let v1063 = nearby_[v1061];
									v1058 = v1063.x;
									v1059 = v67;
									v1060 = v1062;
								}
								var v1064 = 1f;
								if v1007 {
									let v1065 = (v1058 != 0u);
									var v1066 = 0u;
									var v1067 = 1f;
									var v1068 = f32();
									loop {
										let v1069 = v1066;
										let v1070 = v1067;
										let v1071 = v998 + (v1069 * v997) * 2u;
										let v1072 = contacts_[v1071];
										let v1073 = bitcast<f32>(v1072.x);
										let v1074 = bitcast<f32>(v1072.y);
										let v1075 = bitcast<f32>(v1072.z);
										let v1076 = bitcast<f32>(v1072.w);
										let v1077 = contacts_[v1071 + 1u];
										var v1078 = v1070;
										if v1065 {
											var v1079 = 0u;
											var v1080 = v1070;
											var v1081 = f32();
											loop {
												let v1082 = v1079;
												let v1083 = v1080;
												let v1084 = v1060 + (v1082 * v1059) * 2u;
												let v1085 = contacts_[v1084];
												let v1086 = bitcast<f32>(v1085.x);
												let v1087 = bitcast<f32>(v1085.y);
												let v1088 = bitcast<f32>(v1085.z);
												let v1089 = bitcast<f32>(v1085.w);
												var v1090 = v1083;
												if ((!(((v1076 + v1089) + (((v1055 * (v1073 - v1086)) + (v1056 * (v1074 - v1087))) + (v1057 * (v1075 - v1088)))) >= 0f)) & (!(min(v1076, v1089) <= 0f))) {
													let v1091 = (((v1073 * v1086) + (v1074 * v1087)) + (v1075 * v1088));
													let v1092 = contacts_[v1084 + 1u];
													v1090 = select(v1083, v1091, ((((v1092.w ^ v1077.w) & 4095u) == 0u) & (v1091 < v1083)));
												}
												let v1093 = (v1082 + 1u);
												if (v1093 == v1058) {
													v1081 = v1090;
													break;
												}
												else {
													v1079 = v1093;
													v1080 = v1090;
													continue;
												}
											}
											v1078 = v1081;
										}
										let v1094 = (v1069 + 1u);
										if (v1094 == v996) {
											v1068 = v1078;
											break;
										}
										else {
											v1066 = v1094;
											v1067 = v1078;
											continue;
										}
									}
									v1064 = v1068;
								}
								var v1095 = v1025;
								if (!(v1064 >= (-0.05f))) {
									let v1096 = min(max((((-0.05f) - v1064) * 1.6666667f), 0f), 1f);
									let v1097 = max((1f - (sqrt((((v1055 * v1055) + (v1056 * v1056)) + (v1057 * v1057))) / v55)), 0f);
									let v1098 = (0.5f - v1097);
									let v1099 = ((v1098 * ((v1098 * ((v1098 * ((v1098 * ((v1098 * ((v1098 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									v1095 = (v1025 + (v174 * (((v1097 * (v1097 * v1097)) * ((v1098 * v1099) + 1.4623327f)) * ((v1096 * v1096) * (-(3f - (v1096 * 2f)))))));
								}
								let v1100 = (v1024 + 1u);
								if (v1100 == v1003) {
									v1017 = v1095;
									break;
								}
								else {
									v1009 = v35;
									v1010 = v1032;
									v1011 = v1031;
									v1012 = v1030;
									v1013 = v1029;
									v1014 = v1028;
									v1015 = v1100;
									v1016 = v1095;
									continue;
								}
							}
							v1004 = v1017;
						}
						v995 = v1004;
					}
					v250 = v482;
					v251 = v995;
				}
				let v1101 = signature_[22u].z;
				let v1102 = v1101 * 2u + v35;
				let v1103 = density_state_[v1102];
				let v1104 = bitcast<f32>(v1103.x);
				let v1105 = bitcast<f32>(v1103.y);
				let v1106 = select(select(select(0u, 2147483648u, (v251 < 0.93f)), 1073741824u, ((v46.w & 536870912u) == 0u)), 0u, v48);
				let v1107 = (v1106 | (v46.w & 1073741823u));
				if (v1107 != v46.w) {
					motion_[v45].w = v1107;
				}
				let v1108 = bitcast<f32>(signature_[18u].x);
				let v1109 = min((v1105 * v1108), 0.15f);
				let v1110 = ((v1106 & 1073741824u) == 0u);
				var v1111 = 0f;
				if (!v1110) {
					let v1112 = bitcast<f32>(signature_[1u].w);
					let v1113 = bitcast<f32>(signature_[2u].x);
					let v1114 = bitcast<f32>(signature_[2u].y);
					let v1115 = bitcast<f32>(signature_[17u].x);
					let v1116 = min(max((min((v1109 * (-1.5f)), 0.008f) - v1109), 0f), min((min(((v54 * 4e+02f) * sqrt((((v1112 * v1112) + (v1113 * v1113)) + (v1114 * v1114)))), 101f) / (v1115 * v1115)), 0.07f));
					v1111 = v1116;
				}
				let v1117 = (-v1111);
				let v1118 = max(v1109, v1117);
				var v1119 = f32();
				var v1120 = true;
				if (!(v1104 == 0f)) {
					let v1121 = max((v251 - v1104), v1117);
					let v1122 = (v1104 + (v1121 - select((v1108 * v1121), v1118, (v1108 > 2f))));
					v1119 = (v1122 - ((v1122 + (-1f)) * (bitcast<f32>(signature_[1u].x) * 3f)));
					v1120 = false;
				}
				var v1123 = v1119;
				if v1120 {
					v1123 = max((v251 * (1f - (v251 * v1118))), 1f);
				}
				let v1124 = min(max(v1123, max((v251 * 0.86956525f), 0.8f)), max(v251, 1f));
				let v1125 = select(v1124, max(v1124, min((v251 - (v1124 * ((max(v1118, 0f) + 0.01f) * v1124))), 1.3f)), v250);
				let v1126 = (max((v251 - v1125), v1117) / (v1125 * v1125));
				let v1127 = (v1118 + ((v1126 - v1118) * select(0.033333335f, 0.06666667f, (v1126 < min(v1118, 0f)))));
				let v1128 = select((v1127 - min(max((v1127 + 0.002f), 0f), (max((1f - v251), 0f) * 0.1f))), v1127, v1110);
				let v1129 = neighbor_count_[v58];
				let v1130 = signature_[23u].x;
				let v1131 = v1130 * 4u + v35;
				compression_[v1131] = bitcast<u32>(max((v251 + (-1f)), 0f));
				density_state_[v1102] = vec2u(bitcast<u32>(select(v1125, 0f, (v1129 == 4294967295u))), bitcast<u32>(v1128));
				v53 = (v176 * max((v1126 + ((v1126 - v1128) * 0.25f)), v1117));
			}
			let v1132 = signature_[23u].z;
			let v1133 = v1132 + v35;
			pressure_point_[v1133] = vec4u(bitcast<u32>(v41), bitcast<u32>(v42), bitcast<u32>(v43), bitcast<u32>(v53));
		}
	}
}
