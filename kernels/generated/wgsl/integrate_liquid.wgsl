@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(31) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(32) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(38) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(39) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(40) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(41) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(42) var<storage, read> wall_particles_: array<u32>;
@group(0) @binding(44) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(45) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(47) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(48) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(49) var<storage, read_write> motion_next_: array<vec4u>;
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
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 8>;
	var stack: array<u32, 41>;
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
		let v7 = signature_[25u].x;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].x;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[20u].z;
					let v19 = v18 + v14;
					let v20 = nearest_walls_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					v17 = select(4294967295u, v14, ((((v21 * v21) + (v22 * v22)) + (v23 * v23)) == 0f));
				}
				v11 = v17;
				v12 = v15;
				v13 = false;
			}
			var v24 = v11;
			var v25 = v12;
			if v13 {
				let v26 = signature_[22u].x;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[21u].x;
					let v30 = v29 * 4u + v6;
					let v31 = wall_particles_[v30];
					v28 = v31;
				}
				v24 = v28;
				v25 = v26;
			}
			v8 = v24;
			v9 = v25;
			v10 = false;
		}
		var v32 = v9;
		var v33 = v8;
		if v10 {
			let v34 = signature_[22u].x;
			v32 = v34;
			v33 = v6;
		}
		let v35 = u32(atomicLoad(&state_[v32 * 4u]));
		if (v33 < v35) {
			let v36 = bitcast<f32>(signature_[0u].z);
			let v37 = (v36 * 2f);
			let v38 = (1f / v37);
			let v39 = (v38 * 0.43478262f);
			let v40 = bitcast<f32>(signature_[17u].z);
			let v41 = signature_[19u].x;
			let v42 = v41 + v33;
			let v43 = pressure_point_[v42];
			let v44 = bitcast<f32>(v43.x);
			let v45 = bitcast<f32>(v43.y);
			let v46 = bitcast<f32>(v43.z);
			let v47 = bitcast<f32>(v43.w);
			let v48 = (v47 * min(max(((v47 * 4f) + 3f), 0f), 1f));
			let v49 = signature_[24u].x;
			let v50 = v49 + v33;
			let v51 = motion_[v50];
			let v52 = bitcast<f32>(v51.x);
			let v53 = bitcast<f32>(v51.y);
			let v54 = bitcast<f32>(v51.z);
			let v55 = signature_[9u].z;
			let v56 = v55 + ((v51.w >> 24u) & 15u) * 5u;
			let v57 = signature_[19u].z;
			let v58 = v57 * 2u + v33;
			let v59 = density_state_[v58];
			let v60 = bitcast<f32>(v59.y);
			let v61 = max(bitcast<f32>(v59.x), 1f);
			let v62 = (1f / (v61 * v61));
			let v63 = signature_[21u].z;
			let v64 = (signature_[21u].w == 0u);
			let v65 = select(0f, v62, v64);
			let v66 = (v38 * v38);
			let v67 = bitcast<f32>(materials_[v56 + 1u].y);
			let v68 = ((v66 * 0.05230768f) * max(((v37 * (v40 * 0.02f)) - (v67 * (v62 * 1e+01f))), 0f));
			let v69 = signature_[16u].x;
			let v70 = v69 * 4u + v33;
			let v71 = neighbor_count_[v70];
			let v72 = signature_[15u].z;
			var v73 = 0f;
			var v74 = 0f;
			var v75 = 0f;
			var v76 = 0f;
			var v77 = 0f;
			var v78 = 0f;
			var v79 = 0f;
			var v80 = 0f;
			var v81 = 0f;
			if ((v71 + 1u) >= 2u) {
				let v82 = v72 + v33;
				let v83 = neighbors_[v82 * 4u + 3u];
				let v84 = neighbors_[v82 * 4u + 2u];
				let v85 = neighbors_[v82 * 4u + 1u];
				let v86 = neighbors_[v82 * 4u];
				let v87 = signature_[17u].x;
				let v88 = (v37 * (v37 * 1e-06f));
				let v89 = (v67 * (v66 * (v66 * (v65 * 3.2258065f))));
				var v90 = v83;
				var v91 = v84;
				var v92 = v85;
				var v93 = v86;
				var v94 = 0u;
				var v95 = 0f;
				var v96 = 0f;
				var v97 = 0f;
				var v98 = 0f;
				var v99 = 0f;
				var v100 = 0f;
				var v101 = 0f;
				var v102 = 0f;
				var v103 = 0f;
				var v104 = f32();
				var v105 = f32();
				var v106 = f32();
				var v107 = f32();
				var v108 = f32();
				var v109 = f32();
				var v110 = f32();
				var v111 = f32();
				var v112 = f32();
				loop {
					let v113 = v90;
					let v114 = v91;
					let v115 = v92;
					let v116 = v93;
					let v117 = v94;
					let v118 = v95;
					let v119 = v96;
					let v120 = v97;
					let v121 = v98;
					let v122 = v99;
					let v123 = v100;
					let v124 = v101;
					let v125 = v102;
					let v126 = v103;
					let v127 = (v117 + 4u);
					let v128 = (v127 < v71);
					let v129 = (!v128);
					var v130 = v116;
					var v131 = v115;
					var v132 = v114;
					var v133 = v113;
					if v128 {
						let v134 = v82 + (((v117 >> 2u) + 1u) * v87);
						let v135 = neighbors_[v134 * 4u];
						let v136 = neighbors_[v134 * 4u + 1u];
						let v137 = neighbors_[v134 * 4u + 2u];
						let v138 = neighbors_[v134 * 4u + 3u];
						v130 = v135;
						v131 = v136;
						v132 = v137;
						v133 = v138;
					}
					let v139 = v41 + v116;
					let v140 = pressure_point_[v139];
					let v141 = bitcast<f32>(v140.w);
					let v142 = (bitcast<f32>(v140.x) - v44);
					let v143 = (bitcast<f32>(v140.y) - v45);
					let v144 = (bitcast<f32>(v140.z) - v46);
					let v145 = (v88 + (((v142 * v142) + (v143 * v143)) + (v144 * v144)));
					let v146 = inverseSqrt(v145);
					let v147 = max((1f - (v39 * (v146 * v145))), 0f);
					let v148 = (1f - (v147 * 2f));
					let v149 = ((v148 * ((v148 * ((v148 * ((v148 * ((v148 * ((v148 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v150 = ((v147 * v147) * v149);
					let v151 = (v141 * v150);
					let v152 = v49 + v116;
					let v153 = motion_[v152];
					let v154 = max((1f - ((v66 * v145) * 0.20661156f)), 0f);
					let v155 = (v154 * v154);
					let v156 = ((((v142 * (bitcast<f32>(v153.x) - v52)) + (v143 * (bitcast<f32>(v153.y) - v53))) + (v144 * (bitcast<f32>(v153.z) - v54))) * ((v89 * (v155 * v155)) + (v146 * (v146 * ((v68 * (min(max((min(v141, v48) * (-2e+03f)), 0f), 7f) + 1f)) * v150)))));
					let v157 = v41 + v115;
					let v158 = pressure_point_[v157];
					let v159 = bitcast<f32>(v158.w);
					let v160 = (bitcast<f32>(v158.x) - v44);
					let v161 = (bitcast<f32>(v158.y) - v45);
					let v162 = (bitcast<f32>(v158.z) - v46);
					let v163 = (v88 + (((v160 * v160) + (v161 * v161)) + (v162 * v162)));
					let v164 = inverseSqrt(v163);
					let v165 = max((1f - (v39 * (v164 * v163))), 0f);
					let v166 = (1f - (v165 * 2f));
					let v167 = ((v166 * ((v166 * ((v166 * ((v166 * ((v166 * ((v166 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v168 = ((v165 * v165) * v167);
					let v169 = (v159 * v168);
					let v170 = v49 + v115;
					let v171 = motion_[v170];
					let v172 = max((1f - ((v66 * v163) * 0.20661156f)), 0f);
					let v173 = (v172 * v172);
					let v174 = ((((v160 * (bitcast<f32>(v171.x) - v52)) + (v161 * (bitcast<f32>(v171.y) - v53))) + (v162 * (bitcast<f32>(v171.z) - v54))) * ((v89 * (v173 * v173)) + (v164 * (v164 * ((v68 * (min(max((min(v159, v48) * (-2e+03f)), 0f), 7f) + 1f)) * v168)))));
					let v175 = v41 + v114;
					let v176 = pressure_point_[v175];
					let v177 = bitcast<f32>(v176.w);
					let v178 = (bitcast<f32>(v176.x) - v44);
					let v179 = (bitcast<f32>(v176.y) - v45);
					let v180 = (bitcast<f32>(v176.z) - v46);
					let v181 = (v88 + (((v178 * v178) + (v179 * v179)) + (v180 * v180)));
					let v182 = inverseSqrt(v181);
					let v183 = max((1f - (v39 * (v182 * v181))), 0f);
					let v184 = (1f - (v183 * 2f));
					let v185 = ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v186 = ((v183 * v183) * v185);
					let v187 = (v177 * v186);
					let v188 = v49 + v114;
					let v189 = motion_[v188];
					let v190 = max((1f - ((v66 * v181) * 0.20661156f)), 0f);
					let v191 = (v190 * v190);
					let v192 = ((((v178 * (bitcast<f32>(v189.x) - v52)) + (v179 * (bitcast<f32>(v189.y) - v53))) + (v180 * (bitcast<f32>(v189.z) - v54))) * ((v89 * (v191 * v191)) + (v182 * (v182 * ((v68 * (min(max((min(v177, v48) * (-2e+03f)), 0f), 7f) + 1f)) * v186)))));
					let v193 = v41 + v113;
					let v194 = pressure_point_[v193];
					let v195 = bitcast<f32>(v194.w);
					let v196 = (bitcast<f32>(v194.x) - v44);
					let v197 = (bitcast<f32>(v194.y) - v45);
					let v198 = (bitcast<f32>(v194.z) - v46);
					let v199 = (v88 + (((v196 * v196) + (v197 * v197)) + (v198 * v198)));
					let v200 = inverseSqrt(v199);
					let v201 = max((1f - (v39 * (v200 * v199))), 0f);
					let v202 = (1f - (v201 * 2f));
					let v203 = ((v202 * ((v202 * ((v202 * ((v202 * ((v202 * ((v202 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v204 = ((v201 * v201) * v203);
					let v205 = ((((v118 + (v142 * v150)) + (v160 * v168)) + (v178 * v186)) + (v196 * v204));
					let v206 = ((((v119 + (v143 * v150)) + (v161 * v168)) + (v179 * v186)) + (v197 * v204));
					let v207 = ((((v120 + (v144 * v150)) + (v162 * v168)) + (v180 * v186)) + (v198 * v204));
					let v208 = (v195 * v204);
					let v209 = ((((v121 + (v142 * v151)) + (v160 * v169)) + (v178 * v187)) + (v196 * v208));
					let v210 = ((((v122 + (v143 * v151)) + (v161 * v169)) + (v179 * v187)) + (v197 * v208));
					let v211 = ((((v123 + (v144 * v151)) + (v162 * v169)) + (v180 * v187)) + (v198 * v208));
					let v212 = v49 + v113;
					let v213 = motion_[v212];
					let v214 = max((1f - ((v66 * v199) * 0.20661156f)), 0f);
					let v215 = (v214 * v214);
					let v216 = ((((v196 * (bitcast<f32>(v213.x) - v52)) + (v197 * (bitcast<f32>(v213.y) - v53))) + (v198 * (bitcast<f32>(v213.z) - v54))) * ((v89 * (v215 * v215)) + (v200 * (v200 * ((v68 * (min(max((min(v195, v48) * (-2e+03f)), 0f), 7f) + 1f)) * v204)))));
					let v217 = ((((v124 + (v142 * v156)) + (v160 * v174)) + (v178 * v192)) + (v196 * v216));
					let v218 = ((((v125 + (v143 * v156)) + (v161 * v174)) + (v179 * v192)) + (v197 * v216));
					let v219 = ((((v126 + (v144 * v156)) + (v162 * v174)) + (v180 * v192)) + (v198 * v216));
					if v129 {
						v104 = v205;
						v105 = v206;
						v106 = v207;
						v107 = v209;
						v108 = v210;
						v109 = v211;
						v110 = v217;
						v111 = v218;
						v112 = v219;
						break;
					}
					else {
						v90 = v133;
						v91 = v132;
						v92 = v131;
						v93 = v130;
						v94 = v127;
						v95 = v205;
						v96 = v206;
						v97 = v207;
						v98 = v209;
						v99 = v210;
						v100 = v211;
						v101 = v217;
						v102 = v218;
						v103 = v219;
						continue;
					}
				}
				v73 = v104;
				v74 = v105;
				v75 = v106;
				v76 = v107;
				v77 = v108;
				v78 = v109;
				v79 = v110;
				v80 = v111;
				v81 = v112;
			}
			let v220 = (v38 * 0.05230768f);
			let v221 = (v220 * v73);
			let v222 = (v220 * v74);
			let v223 = (v220 * v75);
			let v224 = ((v220 * v76) + (v48 * v221));
			let v225 = ((v220 * v77) + (v48 * v222));
			let v226 = ((v220 * v78) + (v48 * v223));
			let v227 = (min(v48, v60) - (abs((v48 - v60)) * 0.7f));
			var v228 = 0f;
			if ((v51.w & 1073741824u) != 0u) {
				let v229 = bitcast<f32>(signature_[1u].z);
				let v230 = bitcast<f32>(signature_[1u].w);
				let v231 = bitcast<f32>(signature_[2u].x);
				let v232 = min(max((min((v60 * (-1.5f)), 0.008f) - v60), 0f), min((min(((v36 * 4e+02f) * sqrt((((v229 * v229) + (v230 * v230)) + (v231 * v231)))), 101f) / (v40 * v40)), 0.07f));
				v228 = v232;
			}
			let v233 = (v36 * 3.2f);
			let v234 = (signature_[8u].x != 0u);
			var v235 = 0f;
			var v236 = 0f;
			var v237 = 0f;
			var v238 = 0f;
			var v239 = 0f;
			var v240 = 0f;
			var v241 = 0f;
			var v242 = 0f;
			var v243 = 0f;
			var v244 = 0f;
			var v245 = 0f;
			var v246 = 0f;
			var v247 = 0u;
			if v234 {
				let v248 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v249 = bitcast<f32>(signature_[6u].x);
				let v250 = bitcast<f32>(signature_[6u].y);
				let v251 = bitcast<f32>(signature_[6u].z);
				let v252 = (((v249 * v249) + (v250 * v250)) + (v251 * v251));
				var v253 = f32();
				var v254 = f32();
				var v255 = f32();
				var v256 = f32();
				var v257 = f32();
				var v258 = f32();
				var v259 = f32();
				var v260 = f32();
				var v261 = f32();
				var v262 = true;
				if (!((abs(v248) * v252) < 1e-20f)) {
					let v263 = sqrt(v252);
					let v264 = (v263 * (-v248));
					let v265 = (1f / v263);
					let v266 = (v249 * v265);
					let v267 = (v250 * v265);
					let v268 = (v251 * v265);
					let v269 = (abs(v264) < 0.03f);
					var v270 = f32();
					var v271 = true;
					if (!v269) {
						v270 = sin(v264);
						v271 = false;
					}
					var v272 = v270;
					if v271 {
						v272 = (v264 * (1f - ((v264 * v264) / 6f)));
					}
					let v273 = select((1f - cos(v264)), (v264 * (v272 * 0.5f)), v269);
					let v274 = bitcast<f32>(signature_[2u].y);
					let v275 = bitcast<f32>(signature_[2u].z);
					let v276 = bitcast<f32>(signature_[2u].w);
					let v277 = ((v267 * v276) - (v268 * v275));
					let v278 = ((v268 * v274) - (v266 * v276));
					let v279 = ((v266 * v275) - (v267 * v274));
					let v280 = bitcast<f32>(signature_[3u].x);
					let v281 = bitcast<f32>(signature_[3u].y);
					let v282 = bitcast<f32>(signature_[3u].z);
					let v283 = ((v267 * v282) - (v268 * v281));
					let v284 = ((v268 * v280) - (v266 * v282));
					let v285 = ((v266 * v281) - (v267 * v280));
					let v286 = bitcast<f32>(signature_[3u].w);
					let v287 = bitcast<f32>(signature_[4u].x);
					let v288 = bitcast<f32>(signature_[4u].y);
					let v289 = ((v267 * v288) - (v268 * v287));
					let v290 = ((v268 * v286) - (v266 * v288));
					let v291 = ((v266 * v287) - (v267 * v286));
					v253 = ((v288 + (v272 * v291)) + (v273 * ((v266 * v290) - (v267 * v289))));
					v254 = ((v287 + (v272 * v290)) + (v273 * ((v268 * v289) - (v266 * v291))));
					v255 = ((v286 + (v272 * v289)) + (v273 * ((v267 * v291) - (v268 * v290))));
					v256 = ((v282 + (v272 * v285)) + (v273 * ((v266 * v284) - (v267 * v283))));
					v257 = ((v281 + (v272 * v284)) + (v273 * ((v268 * v283) - (v266 * v285))));
					v258 = ((v280 + (v272 * v283)) + (v273 * ((v267 * v285) - (v268 * v284))));
					v259 = ((v274 + (v272 * v277)) + (v273 * ((v267 * v279) - (v268 * v278))));
					v260 = ((v275 + (v272 * v278)) + (v273 * ((v268 * v277) - (v266 * v279))));
					v261 = ((v276 + (v272 * v279)) + (v273 * ((v266 * v278) - (v267 * v277))));
					v262 = false;
				}
				var v292 = v261;
				var v293 = v260;
				var v294 = v259;
				var v295 = v258;
				var v296 = v257;
				var v297 = v256;
				var v298 = v255;
				var v299 = v254;
				var v300 = v253;
				if v262 {
					v292 = bitcast<f32>(signature_[2u].w);
					v293 = bitcast<f32>(signature_[2u].z);
					v294 = bitcast<f32>(signature_[2u].y);
					v295 = bitcast<f32>(signature_[3u].x);
					v296 = bitcast<f32>(signature_[3u].y);
					v297 = bitcast<f32>(signature_[3u].z);
					v298 = bitcast<f32>(signature_[3u].w);
					v299 = bitcast<f32>(signature_[4u].x);
					v300 = bitcast<f32>(signature_[4u].y);
				}
				let v301 = (v44 - (bitcast<f32>(signature_[4u].z) - (v248 * bitcast<f32>(signature_[5u].y))));
				let v302 = (v45 - (bitcast<f32>(signature_[4u].w) - (v248 * bitcast<f32>(signature_[5u].z))));
				let v303 = (v46 - (bitcast<f32>(signature_[5u].x) - (v248 * bitcast<f32>(signature_[5u].w))));
				let v304 = (((v294 * v301) + (v293 * v302)) + (v292 * v303));
				let v305 = (((v295 * v301) + (v296 * v302)) + (v297 * v303));
				let v306 = (((v298 * v301) + (v299 * v302)) + (v300 * v303));
				let v307 = (bitcast<f32>(signature_[6u].w) - v233);
				let v308 = (bitcast<f32>(signature_[7u].x) - v233);
				let v309 = (bitcast<f32>(signature_[7u].y) - v233);
				let v310 = ((((select(0u, 2u, (v305 > v308)) | u32((v305 < (-v308)))) << 2u) | (select(0u, 2u, (v304 > v307)) | u32((v304 < (-v307))))) | ((select(0u, 2u, (v306 > v309)) | u32((v306 < (-v309)))) << 4u));
				v235 = v294;
				v236 = v293;
				v237 = v292;
				v238 = v295;
				v239 = v296;
				v240 = v297;
				v241 = v298;
				v242 = v299;
				v243 = v300;
				v244 = v304;
				v245 = v305;
				v246 = v306;
				v247 = v310;
			}
			let v311 = signature_[23u].x;
			let v312 = (signature_[23u].y != 0u);
			var v313 = 0u;
			var v314 = 0u;
			var v315 = 0u;
			if v312 {
				let v316 = v311 * 2u + v33;
				let v317 = signature_[20u].x;
				let v318 = v317 + v33 * 2u;
				let v319 = nearby_[v316];
				v313 = v319.x;
				v314 = signature_[17u].x;
				v315 = v318;
			}
			let v320 = bitcast<f32>(signature_[1u].z);
			let v321 = bitcast<f32>(signature_[1u].w);
			let v322 = bitcast<f32>(signature_[2u].x);
			let v323 = bitcast<f32>(signature_[1u].x);
			let v324 = (v323 * bitcast<f32>(signature_[18u].y));
			let v325 = ((v320 * v323) + (v79 * v324));
			let v326 = ((v321 * v323) + (v80 * v324));
			let v327 = ((v322 * v323) + (v81 * v324));
			var v328 = f32();
			var v329 = f32();
			var v330 = f32();
			var v331 = true;
			if ((v313 | v247) != 0u) {
				var v332 = 0u;
				if (v247 != 0u) {
					let v333 = bitcast<f32>(signature_[6u].w);
					let v334 = bitcast<f32>(signature_[7u].x);
					let v335 = bitcast<f32>(signature_[7u].y);
					var v336 = v247;
					var v337 = 0u;
					var v338 = u32();
					loop {
						let v339 = v336;
						let v340 = v337;
						let v341 = countTrailingZeros(v339);
						let v342 = select(0f, 1f, (v341 < 2u));
						let v343 = select(0f, 1f, ((v341 & 30u) == 2u));
						let v344 = select(0f, 1f, (v341 > 3u));
						let v345 = ((v341 & 1u) == 0u);
						let v346 = select((-v344), v344, v345);
						let v347 = select((-v343), v343, v345);
						let v348 = select((-v342), v342, v345);
						let v349 = (((v335 * v344) + ((v333 * v342) + (v334 * v343))) + ((v246 * v346) + ((v244 * v348) + (v245 * v347))));
						let v350 = ((v241 * v346) + ((v235 * v348) + (v238 * v347)));
						let v351 = ((v242 * v346) + ((v236 * v348) + (v239 * v347)));
						let v352 = ((v243 * v346) + ((v237 * v348) + (v240 * v347)));
						var v353 = 0u;
						if (v340 != 0u) {
							var v354 = v340;
							var v355 = u32();
							loop {
								let v356 = v354;
								let v357 = (v356 + 4294967295u);
								let v358 = v357 * 2u;
								let v359 = stack[v358 * 4u + 4u];
								var v360 = v356;
								var v361 = true;
								if (bitcast<f32>(v359) > v349) {
									if (v356 < 5u) {
										let v362 = v356 * 2u;
										let v363 = stack[v358 * 4u + 1u];
										let v364 = stack[v358 * 4u + 2u];
										let v365 = stack[v358 * 4u + 3u];
										let v366 = stack[v358 * 4u + 4u];
										let v367 = stack[v358 * 4u + 5u];
										let v368 = stack[v358 * 4u + 6u];
										let v369 = stack[v358 * 4u + 7u];
										let v370 = stack[v358 * 4u + 8u];
										stack[v362 * 4u + 1u] = v363;
										stack[v362 * 4u + 2u] = v364;
										stack[v362 * 4u + 3u] = v365;
										stack[v362 * 4u + 4u] = v366;
										stack[v362 * 4u + 5u] = v367;
										stack[v362 * 4u + 6u] = v368;
										stack[v362 * 4u + 7u] = v369;
										stack[v362 * 4u + 8u] = v370;
									}
									v360 = 0u;
									v361 = (v357 == 0u);
								}
								if v361 {
									v355 = v360;
									break;
								}
								else {
									v354 = v357;
									continue;
								}
							}
							v353 = v355;
						}
						if (v353 < 5u) {
							let v371 = v353 * 2u;
							stack[v371 * 4u + 1u] = bitcast<u32>(v350);
							stack[v371 * 4u + 2u] = bitcast<u32>(v351);
							stack[v371 * 4u + 3u] = bitcast<u32>(v352);
							stack[v371 * 4u + 4u] = bitcast<u32>(v349);
							stack[v371 * 4u + 5u] = 1065353216u;
							stack[v371 * 4u + 6u] = 4294967295u;
							let v372 = stack[v371 * 4u + 7u];
							stack[v371 * 4u + 7u] = ((v372 & ~(255u << 0u)) | (u32(0u) << 0u));
							let v373 = stack[v371 * 4u + 7u];
							stack[v371 * 4u + 7u] = ((v373 & ~(255u << 8u)) | (u32(0u) << 8u));
							stack[v371 * 4u + 8u] = 2137108966u;
						}
						let v374 = (min(v340, 4u) + 1u);
						let v375 = ((v339 + 4294967295u) & v339);
						if (v375 == 0u) {
							v338 = v374;
							break;
						}
						else {
							v336 = v375;
							v337 = v374;
							continue;
						}
					}
					v332 = v338;
				}
				let v376 = (v313 != 0u);
				var v377 = v332;
				if v376 {
					let v378 = (v313 != 1u);
					let v379 = signature_[12u].z;
					var v380 = 0u;
					var v381 = v332;
					var v382 = u32();
					loop {
						let v383 = v380;
						let v384 = v381;
						let v385 = v315 + (v383 * v314) * 2u;
						let v386 = contacts_[v385];
						let v387 = bitcast<f32>(v386.x);
						let v388 = bitcast<f32>(v386.y);
						let v389 = bitcast<f32>(v386.z);
						let v390 = bitcast<f32>(v386.w);
						let v391 = contacts_[v385 + 1u];
						let v392 = bitcast<f32>(v391.x);
						let v393 = bitcast<f32>(v391.y);
						let v394 = bitcast<f32>(v391.z);
						var v395 = 0f;
						if v378 {
							let v396 = v379 + v391.w * 25u;
							let v397 = colliders_[v396 + 24u];
							v395 = ((bitcast<f32>(v397.y) + bitcast<f32>(v397.z)) + bitcast<f32>(v397.w));
						}
						let v398 = (((v392 * v392) + (v393 * v393)) + (v394 * v394));
						let v399 = (((v387 * v392) + (v388 * v393)) + (v389 * v394));
						let v400 = select(3e+38f, v395, (v395 > 0f));
						let v401 = u32((v398 > 0f));
						let v402 = u32(((v399 < 0f) & ((v399 * v399) > (v398 * 0.85f))));
						var v403 = 0u;
						if (v384 != 0u) {
							var v404 = v384;
							var v405 = u32();
							loop {
								let v406 = v404;
								let v407 = (v406 + 4294967295u);
								let v408 = v407 * 2u;
								let v409 = stack[v408 * 4u + 4u];
								var v410 = v406;
								var v411 = true;
								if (bitcast<f32>(v409) > v390) {
									if (v406 < 5u) {
										let v412 = v406 * 2u;
										let v413 = stack[v408 * 4u + 1u];
										let v414 = stack[v408 * 4u + 2u];
										let v415 = stack[v408 * 4u + 3u];
										let v416 = stack[v408 * 4u + 4u];
										let v417 = stack[v408 * 4u + 5u];
										let v418 = stack[v408 * 4u + 6u];
										let v419 = stack[v408 * 4u + 7u];
										let v420 = stack[v408 * 4u + 8u];
										stack[v412 * 4u + 1u] = v413;
										stack[v412 * 4u + 2u] = v414;
										stack[v412 * 4u + 3u] = v415;
										stack[v412 * 4u + 4u] = v416;
										stack[v412 * 4u + 5u] = v417;
										stack[v412 * 4u + 6u] = v418;
										stack[v412 * 4u + 7u] = v419;
										stack[v412 * 4u + 8u] = v420;
									}
									v410 = 0u;
									v411 = (v407 == 0u);
								}
								if v411 {
									v405 = v410;
									break;
								}
								else {
									v404 = v407;
									continue;
								}
							}
							v403 = v405;
						}
						if (v403 < 5u) {
							let v421 = v403 * 2u;
							stack[v421 * 4u + 1u] = bitcast<u32>(v387);
							stack[v421 * 4u + 2u] = bitcast<u32>(v388);
							stack[v421 * 4u + 3u] = bitcast<u32>(v389);
							stack[v421 * 4u + 4u] = bitcast<u32>(v390);
							stack[v421 * 4u + 5u] = 1065353216u;
							stack[v421 * 4u + 6u] = v391.w;
							let v422 = stack[v421 * 4u + 7u];
							stack[v421 * 4u + 7u] = ((v422 & ~(255u << 0u)) | (u32(v401) << 0u));
							let v423 = stack[v421 * 4u + 7u];
							stack[v421 * 4u + 7u] = ((v423 & ~(255u << 8u)) | (u32(v402) << 8u));
							stack[v421 * 4u + 8u] = bitcast<u32>(v400);
						}
						let v424 = (min(v384, 4u) + 1u);
						let v425 = (v383 + 1u);
						if (v425 == v313) {
							v382 = v424;
							break;
						}
						else {
							v380 = v425;
							v381 = v424;
							continue;
						}
					}
					v377 = v382;
				}
				stack[0u] = v377;
				if (v377 > 1u) {
					var v426 = 1u;
					loop {
						let v427 = v426;
						let v428 = v427 * 2u;
						let v429 = stack[v428 * 4u + 5u];
						let v430 = stack[v428 * 4u + 1u];
						let v431 = bitcast<f32>(v430);
						let v432 = stack[v428 * 4u + 2u];
						let v433 = bitcast<f32>(v432);
						let v434 = stack[v428 * 4u + 3u];
						let v435 = bitcast<f32>(v434);
						var v436 = bitcast<f32>(v429);
						var v437 = 0u;
						var v438 = f32();
						loop {
							let v439 = v436;
							let v440 = v437;
							let v441 = v440 * 2u;
							let v442 = stack[v441 * 4u + 1u];
							let v443 = stack[v441 * 4u + 2u];
							let v444 = stack[v441 * 4u + 3u];
							let v445 = (v439 * (1f - min(max((((((v431 * bitcast<f32>(v442)) + (v433 * bitcast<f32>(v443))) + (v435 * bitcast<f32>(v444))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v446 = (v440 + 1u);
							if (v446 == v427) {
								v438 = v445;
								break;
							}
							else {
								v436 = v445;
								v437 = v446;
								continue;
							}
						}
						stack[v428 * 4u + 5u] = bitcast<u32>(v438);
						let v447 = (v427 + 1u);
						if (v447 == v377) {
							break;
						}
						else {
							v426 = v447;
							continue;
						}
					}
				}
				let v448 = (v65 * bitcast<f32>(materials_[v56 + 1u].y));
				let v449 = (0.02615384f / v36);
				let v450 = (v40 * v40);
				let v451 = ((v450 * v323) / (v37 * bitcast<f32>(materials_[v56 + 1u].x)));
				let v452 = motion_[v50];
				var v453 = v223;
				var v454 = v222;
				var v455 = v221;
				var v456 = v226;
				var v457 = v225;
				var v458 = v224;
				var v459 = v377;
				if ((v452.w & 268435456u) != 0u) {
					var v460 = 0u;
					var v461 = 0u;
					var v462 = 0u;
					if v312 {
						let v463 = v311 * 2u + v33;
						let v464 = signature_[20u].x;
						let v465 = v464 + v33 * 2u;
						let v466 = nearby_[v463];
						v460 = v466.x;
						v461 = signature_[17u].x;
						v462 = v465;
					}
					let v467 = (v36 * 4.6f);
					let v468 = neighbor_count_[v70];
					var v469 = v223;
					var v470 = v222;
					var v471 = v221;
					var v472 = v226;
					var v473 = v225;
					var v474 = v224;
					var v475 = v377;
					if ((v468 + 4294967295u) < 4294967294u) {
						let v476 = (v460 != 0u);
						let v477 = signature_[17u].x;
						let v478 = signature_[20u].x;
						let v479 = signature_[12u].z;
						let v480 = signature_[14u].z;
						let v481 = v72 + v33;
						var v482 = 0u;
						var v483 = v223;
						var v484 = v222;
						var v485 = v221;
						var v486 = v226;
						var v487 = v225;
						var v488 = v224;
						var v489 = f32();
						var v490 = f32();
						var v491 = f32();
						var v492 = f32();
						var v493 = f32();
						var v494 = f32();
						loop {
							let v495 = v482;
							let v496 = v483;
							let v497 = v484;
							let v498 = v485;
							let v499 = v486;
							let v500 = v487;
							let v501 = v488;
							let v502 = v481 + ((v495 >> 2u) * v477);
							let v503 = v502 * 4u + (v495 & 3u);
							let v504 = neighbors_[v503];
							let v505 = v41 + v504;
							let v506 = pressure_point_[v505];
							let v507 = (bitcast<f32>(v506.x) - v44);
							let v508 = (bitcast<f32>(v506.y) - v45);
							let v509 = (bitcast<f32>(v506.z) - v46);
							var v510 = 0u;
							var v511 = 0u;
							var v512 = 0u;
							if v312 {
								let v513 = v311 * 2u + v504;
								let v514 = v478 + v504 * 2u;
								let v515 = nearby_[v513];
								v510 = v515.x;
								v511 = v477;
								v512 = v514;
							}
							var v516 = 1f;
							var v517 = 0f;
							var v518 = 0f;
							var v519 = 0f;
							var v520 = 0f;
							var v521 = 0f;
							var v522 = 0f;
							var v523 = 0u;
							var v524 = 0f;
							var v525 = 0f;
							var v526 = 0f;
							if v476 {
								let v527 = (v510 != 0u);
								var v528 = 0u;
								var v529 = 1f;
								var v530 = 0f;
								var v531 = 0f;
								var v532 = 0f;
								var v533 = 0f;
								var v534 = 0f;
								var v535 = 0f;
								var v536 = 0u;
								var v537 = 0f;
								var v538 = 0f;
								var v539 = 0f;
								var v540 = f32();
								var v541 = f32();
								var v542 = f32();
								var v543 = u32();
								var v544 = f32();
								var v545 = f32();
								var v546 = f32();
								var v547 = f32();
								var v548 = f32();
								var v549 = f32();
								var v550 = f32();
								loop {
									let v551 = v528;
									let v552 = v529;
									let v553 = v530;
									let v554 = v531;
									let v555 = v532;
									let v556 = v533;
									let v557 = v534;
									let v558 = v535;
									let v559 = v536;
									let v560 = v537;
									let v561 = v538;
									let v562 = v539;
									let v563 = v462 + (v551 * v461) * 2u;
									let v564 = contacts_[v563];
									let v565 = bitcast<f32>(v564.x);
									let v566 = bitcast<f32>(v564.y);
									let v567 = bitcast<f32>(v564.z);
									let v568 = bitcast<f32>(v564.w);
									let v569 = contacts_[v563 + 1u];
									let v570 = bitcast<f32>(v569.x);
									let v571 = bitcast<f32>(v569.y);
									let v572 = bitcast<f32>(v569.z);
									var v573 = v562;
									var v574 = v561;
									var v575 = v560;
									var v576 = v559;
									var v577 = v558;
									var v578 = v557;
									var v579 = v556;
									var v580 = v555;
									var v581 = v554;
									var v582 = v553;
									var v583 = v552;
									if v527 {
										var v584 = 0u;
										var v585 = v552;
										var v586 = v553;
										var v587 = v554;
										var v588 = v555;
										var v589 = v556;
										var v590 = v557;
										var v591 = v558;
										var v592 = v559;
										var v593 = v560;
										var v594 = v561;
										var v595 = v562;
										var v596 = f32();
										var v597 = f32();
										var v598 = f32();
										var v599 = u32();
										var v600 = f32();
										var v601 = f32();
										var v602 = f32();
										var v603 = f32();
										var v604 = f32();
										var v605 = f32();
										var v606 = f32();
										loop {
											let v607 = v584;
											let v608 = v585;
											let v609 = v586;
											let v610 = v587;
											let v611 = v588;
											let v612 = v589;
											let v613 = v590;
											let v614 = v591;
											let v615 = v592;
											let v616 = v593;
											let v617 = v594;
											let v618 = v595;
											let v619 = v512 + (v607 * v511) * 2u;
											let v620 = contacts_[v619];
											let v621 = bitcast<f32>(v620.x);
											let v622 = bitcast<f32>(v620.y);
											let v623 = bitcast<f32>(v620.z);
											let v624 = bitcast<f32>(v620.w);
											let v625 = (((v565 * v621) + (v566 * v622)) + (v567 * v623));
											var v626 = v618;
											var v627 = v617;
											var v628 = v616;
											var v629 = v615;
											var v630 = v614;
											var v631 = v613;
											var v632 = v612;
											var v633 = v611;
											var v634 = v610;
											var v635 = v609;
											var v636 = v608;
											if ((!(((v568 + v624) + (((v507 * (v565 - v621)) + (v508 * (v566 - v622))) + (v509 * (v567 - v623)))) >= 0f)) & (!(min(v568, v624) <= 0f))) {
												let v637 = contacts_[v619 + 1u];
												var v638 = v608;
												var v639 = v609;
												var v640 = v610;
												var v641 = v611;
												var v642 = v612;
												var v643 = v613;
												var v644 = v614;
												var v645 = v615;
												var v646 = v616;
												var v647 = v617;
												var v648 = v618;
												if ((v569.w == v637.w) & (v625 < v608)) {
													v638 = v625;
													v639 = v565;
													v640 = v566;
													v641 = v567;
													v642 = v570;
													v643 = v571;
													v644 = v572;
													v645 = v569.w;
													v646 = v621;
													v647 = v622;
													v648 = v623;
												}
												v626 = v648;
												v627 = v647;
												v628 = v646;
												v629 = v645;
												v630 = v644;
												v631 = v643;
												v632 = v642;
												v633 = v641;
												v634 = v640;
												v635 = v639;
												v636 = v638;
											}
											let v649 = (v607 + 1u);
											if (v649 == v510) {
												v596 = v626;
												v597 = v627;
												v598 = v628;
												v599 = v629;
												v600 = v630;
												v601 = v631;
												v602 = v632;
												v603 = v633;
												v604 = v634;
												v605 = v635;
												v606 = v636;
												break;
											}
											else {
												v584 = v649;
												v585 = v636;
												v586 = v635;
												v587 = v634;
												v588 = v633;
												v589 = v632;
												v590 = v631;
												v591 = v630;
												v592 = v629;
												v593 = v628;
												v594 = v627;
												v595 = v626;
												continue;
											}
										}
										v573 = v596;
										v574 = v597;
										v575 = v598;
										v576 = v599;
										v577 = v600;
										v578 = v601;
										v579 = v602;
										v580 = v603;
										v581 = v604;
										v582 = v605;
										v583 = v606;
									}
									let v650 = (v551 + 1u);
									if (v650 == v460) {
										v540 = v573;
										v541 = v574;
										v542 = v575;
										v543 = v576;
										v544 = v577;
										v545 = v578;
										v546 = v579;
										v547 = v580;
										v548 = v581;
										v549 = v582;
										v550 = v583;
										break;
									}
									else {
										v528 = v650;
										v529 = v583;
										v530 = v582;
										v531 = v581;
										v532 = v580;
										v533 = v579;
										v534 = v578;
										v535 = v577;
										v536 = v576;
										v537 = v575;
										v538 = v574;
										v539 = v573;
										continue;
									}
								}
								v516 = v550;
								v517 = v549;
								v518 = v548;
								v519 = v547;
								v520 = v546;
								v521 = v545;
								v522 = v544;
								v523 = v543;
								v524 = v542;
								v525 = v541;
								v526 = v540;
							}
							var v651 = v501;
							var v652 = v500;
							var v653 = v499;
							var v654 = v498;
							var v655 = v497;
							var v656 = v496;
							if (!(v516 >= (-0.05f))) {
								let v657 = min(max((((-0.05f) - v516) * 1.6666667f), 0f), 1f);
								let v658 = max((1f - (sqrt((((v507 * v507) + (v508 * v508)) + (v509 * v509))) / v467)), 0f);
								let v659 = (v524 - (v517 * v516));
								let v660 = (v525 - (v518 * v516));
								let v661 = (v526 - (v519 * v516));
								let v662 = ((v522 * v519) + ((v521 * v518) + (v520 * v517)));
								let v663 = ((v522 * v661) + ((v520 * v659) + (v521 * v660)));
								let v664 = (v662 * v662);
								let v665 = (1f - (v658 * 2f));
								let v666 = (v658 * v658);
								let v667 = ((v665 * ((v665 * ((v665 * ((v665 * ((v665 * ((v665 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								let v668 = ((v665 * ((v665 * ((v665 * ((v665 * ((v665 * ((v665 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
								let v669 = ((v666 * v668) * ((v657 * v657) * (-(3f - (v657 * 2f)))));
								let v670 = (v467 * (v467 * (((v658 * v666) * ((v665 * v667) + 1.4623327f)) * (((v657 * 6f) * (1f - v657)) * 1.6666667f))));
								let v671 = (((v659 * v664) + (v520 * v663)) * v670);
								let v672 = (((v660 * v664) + (v521 * v663)) * v670);
								let v673 = (((v661 * v664) + (v522 * v663)) * v670);
								let v674 = pressure_point_[v505];
								let v675 = bitcast<f32>(v674.w);
								let v676 = (v449 * (v48 + (bitcast<f32>(materials_[v56].x) * (v675 * min(max(((v675 * 4f) + 3f), 0f), 1f)))));
								let v677 = ((v507 * v669) + v671);
								let v678 = ((v508 * v669) + v672);
								let v679 = ((v509 * v669) + v673);
								let v680 = (v501 + (v677 * v676));
								let v681 = (v500 + (v678 * v676));
								let v682 = (v499 + (v679 * v676));
								let v683 = (v498 + (v449 * v677));
								let v684 = (v497 + (v449 * v678));
								let v685 = (v496 + (v449 * v679));
								let v686 = (bitcast<f32>(materials_[v56 + 1u].x) * (v451 * (-v676)));
								let v687 = (v671 * v686);
								let v688 = (v672 * v686);
								let v689 = (v673 * v686);
								let v690 = v479 + v523 * 25u;
								let v691 = colliders_[v690 + 22u];
								let v692 = bitcast<f32>(v691.z);
								if (!(v692 == 0f)) {
									if (!(((v689 * v689) + ((v687 * v687) + (v688 * v688))) == 0f)) {
										let v693 = colliders_[v690 + 19u];
										let v694 = colliders_[v690 + 20u];
										let v695 = (v44 - bitcast<f32>(v693.w));
										let v696 = (v45 - bitcast<f32>(v694.x));
										let v697 = (v46 - bitcast<f32>(v694.y));
										let v698 = (1f / v692);
										let v699 = (v698 * ((v688 * v697) - (v689 * v696)));
										let v700 = (v698 * ((v689 * v695) - (v687 * v697)));
										let v701 = (v698 * ((v687 * v696) - (v688 * v695)));
										let v702 = v480 * 2u + v523 * 31u;
										let v703 = wide_from_float(min(max((v687 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v704 = u32(atomicAdd(&impulse_sums_[v702 * 2u], i32(v703.x)));
										let v705 = (u32((v704 > (v703.x ^ 4294967295u))) + vec2u(v703.y >> 0u, 0u).x);
										if (v705 != 0u) {
											atomicAdd(&impulse_sums_[v702 * 2u + 1u], i32(v705));
										}
										let v706 = wide_from_float(min(max((v688 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v707 = u32(atomicAdd(&impulse_sums_[v702 * 2u + 2u], i32(v706.x)));
										let v708 = (u32((v707 > (v706.x ^ 4294967295u))) + vec2u(v706.y >> 0u, 0u).x);
										if (v708 != 0u) {
											atomicAdd(&impulse_sums_[v702 * 2u + 3u], i32(v708));
										}
										let v709 = wide_from_float(min(max((v689 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v710 = u32(atomicAdd(&impulse_sums_[v702 * 2u + 4u], i32(v709.x)));
										let v711 = (u32((v710 > (v709.x ^ 4294967295u))) + vec2u(v709.y >> 0u, 0u).x);
										if (v711 != 0u) {
											atomicAdd(&impulse_sums_[v702 * 2u + 5u], i32(v711));
										}
										let v712 = wide_from_float(min(max((v699 * 16777216f), (-1e+15f)), 1e+15f));
										let v713 = u32(atomicAdd(&impulse_sums_[v702 * 2u + 6u], i32(v712.x)));
										let v714 = (u32((v713 > (v712.x ^ 4294967295u))) + vec2u(v712.y >> 0u, 0u).x);
										if (v714 != 0u) {
											atomicAdd(&impulse_sums_[v702 * 2u + 7u], i32(v714));
										}
										let v715 = wide_from_float(min(max((v700 * 16777216f), (-1e+15f)), 1e+15f));
										let v716 = u32(atomicAdd(&impulse_sums_[v702 * 2u + 8u], i32(v715.x)));
										let v717 = (u32((v716 > (v715.x ^ 4294967295u))) + vec2u(v715.y >> 0u, 0u).x);
										if (v717 != 0u) {
											atomicAdd(&impulse_sums_[v702 * 2u + 9u], i32(v717));
										}
										let v718 = wide_from_float(min(max((v701 * 16777216f), (-1e+15f)), 1e+15f));
										let v719 = u32(atomicAdd(&impulse_sums_[v702 * 2u + 10u], i32(v718.x)));
										let v720 = (u32((v719 > (v718.x ^ 4294967295u))) + vec2u(v718.y >> 0u, 0u).x);
										if (v720 != 0u) {
											atomicAdd(&impulse_sums_[v702 * 2u + 11u], i32(v720));
										}
									}
								}
								v651 = v680;
								v652 = v681;
								v653 = v682;
								v654 = v683;
								v655 = v684;
								v656 = v685;
							}
							let v721 = (v495 + 1u);
							let v722 = neighbor_count_[v70];
							if (!((v722 != 4294967295u) & (v722 > v721))) {
								v489 = v651;
								v490 = v652;
								v491 = v653;
								v492 = v654;
								v493 = v655;
								v494 = v656;
								break;
							}
							else {
								v482 = v721;
								v483 = v656;
								v484 = v655;
								v485 = v654;
								v486 = v653;
								v487 = v652;
								v488 = v651;
								continue;
							}
						}
						let v723 = stack[0u];
						v469 = v494;
						v470 = v493;
						v471 = v492;
						v472 = v491;
						v473 = v490;
						v474 = v489;
						v475 = v723;
					}
					v453 = v469;
					v454 = v470;
					v455 = v471;
					v456 = v472;
					v457 = v473;
					v458 = v474;
					v459 = v475;
				}
				let v724 = bitcast<f32>(materials_[v56].x);
				let v725 = 0u * 0x01010101u;
				local1[0u] = v725;
				local1[1u] = v725;
				local1[2u] = v725;
				local1[3u] = v725;
				local1[4u] = v725;
				local1[5u] = v725;
				local1[6u] = v725;
				local1[7u] = v725;
				let v726 = 0u * 0x01010101u;
				local0[0u] = v726;
				local0[1u] = v726;
				local0[2u] = v726;
				local0[3u] = v726;
				local0[4u] = v726;
				local0[5u] = v726;
				local0[6u] = v726;
				local0[7u] = v726;
				let v727 = (v459 != 0u);
				var v728 = 0f;
				var v729 = 0f;
				var v730 = 0f;
				var v731 = 0f;
				var v732 = 0f;
				var v733 = 0f;
				if v727 {
					let v734 = (v36 * 6.4f);
					let v735 = (v734 * v734);
					let v736 = (v36 * 4.6f);
					let v737 = (1f / v736);
					let v738 = (signature_[13u].x != 0u);
					let v739 = v72 + v33;
					let v740 = signature_[17u].x;
					let v741 = signature_[20u].z;
					let v742 = v741 + v740;
					let v743 = (v48 * 2f);
					var v744 = 0f;
					var v745 = 0f;
					var v746 = 0f;
					var v747 = 0f;
					var v748 = 1u;
					var v749 = 0f;
					var v750 = 0f;
					var v751 = f32();
					var v752 = f32();
					var v753 = f32();
					var v754 = f32();
					var v755 = f32();
					var v756 = f32();
					loop {
						let v757 = v744;
						let v758 = v745;
						let v759 = v746;
						let v760 = v747;
						let v761 = v748;
						let v762 = v749;
						let v763 = v750;
						let v764 = countTrailingZeros(v761);
						let v765 = (v761 != 0u);
						var v766 = 0f;
						var v767 = v764;
						var v768 = 0f;
						var v769 = 0f;
						var v770 = 0f;
						var v771 = 0f;
						var v772 = 1f;
						if v765 {
							var v773 = v761;
							var v774 = 1f;
							var v775 = 0f;
							var v776 = 0f;
							var v777 = 0f;
							var v778 = 0f;
							var v779 = v764;
							var v780 = 0f;
							var v781 = f32();
							var v782 = u32();
							var v783 = f32();
							var v784 = f32();
							var v785 = f32();
							var v786 = f32();
							var v787 = f32();
							loop {
								let v788 = v773;
								let v789 = v774;
								let v790 = v775;
								let v791 = v776;
								let v792 = v777;
								let v793 = v778;
								let v794 = v779;
								let v795 = v780;
								let v796 = countTrailingZeros(v788);
								let v797 = v796 * 2u;
								let v798 = stack[v797 * 4u + 1u];
								let v799 = bitcast<f32>(v798);
								let v800 = stack[v797 * 4u + 2u];
								let v801 = bitcast<f32>(v800);
								let v802 = stack[v797 * 4u + 3u];
								let v803 = bitcast<f32>(v802);
								let v804 = stack[v797 * 4u + 4u];
								let v805 = stack[v797 * 4u + 5u];
								let v806 = bitcast<f32>(v805);
								let v807 = stack[v797 * 4u + 6u];
								let v808 = stack[v797 * 4u + 8u];
								let v809 = bitcast<f32>(v808);
								let v810 = max(bitcast<f32>(v804), 0f);
								let v811 = (1u << v796);
								var v812 = v810;
								var v813 = v789;
								if (v811 != v761) {
									var v814 = (v811 ^ v761);
									var v815 = v810;
									var v816 = v789;
									var v817 = f32();
									var v818 = f32();
									loop {
										let v819 = v814;
										let v820 = v815;
										let v821 = v816;
										let v822 = countTrailingZeros(v819);
										let v823 = v822 * 2u;
										let v824 = stack[v823 * 4u + 1u];
										let v825 = stack[v823 * 4u + 2u];
										let v826 = stack[v823 * 4u + 3u];
										let v827 = stack[v823 * 4u + 4u];
										let v828 = max((-(((v799 * bitcast<f32>(v824)) + (v801 * bitcast<f32>(v825))) + (v803 * bitcast<f32>(v826)))), 0f);
										let v829 = (v820 + (max(bitcast<f32>(v827), 0f) * v828));
										let v830 = select(v821, (v821 * (v828 + 1f)), (v822 > v796));
										let v831 = ((v819 + 4294967295u) & v819);
										if (v831 == 0u) {
											v817 = v829;
											v818 = v830;
											break;
										}
										else {
											v814 = v831;
											v815 = v829;
											v816 = v830;
											continue;
										}
									}
									v812 = v817;
									v813 = v818;
								}
								let v832 = (v806 * v813);
								let v833 = (v812 * 4f);
								let v834 = (v790 + (v810 * v833));
								let v835 = (v791 + (v799 * v833));
								let v836 = (v792 + (v801 * v833));
								let v837 = (v793 + (v803 * v833));
								var v838 = true;
								if (v788 != v761) {
									let v839 = v794 * 2u;
									let v840 = stack[v839 * 4u + 8u];
									let v841 = bitcast<f32>(v840);
									var v842 = bool();
									var v843 = true;
									if (v809 == v841) {
										let v844 = stack[v839 * 4u + 6u];
										var v845 = bool();
										var v846 = true;
										if (v807 != v844) {
											v845 = (v807 < v844);
											v846 = false;
										}
										var v847 = v845;
										if v846 {
											let v848 = stack[v839 * 4u + 1u];
											let v849 = stack[v839 * 4u + 2u];
											let v850 = stack[v839 * 4u + 3u];
											v847 = (((((v799 - bitcast<f32>(v848)) * 0.31f) - (v801 - bitcast<f32>(v849))) + ((v803 - bitcast<f32>(v850)) * 0.57f)) > 0f);
										}
										v842 = v847;
										v843 = false;
									}
									var v851 = v842;
									if v843 {
										v851 = (v809 < v841);
									}
									v838 = v851;
								}
								var v852 = v795;
								var v853 = v794;
								if v838 {
									v852 = v833;
									v853 = v796;
								}
								let v854 = ((v788 + 4294967295u) & v788);
								if (v854 == 0u) {
									v781 = v852;
									v782 = v853;
									v783 = v832;
									v784 = v834;
									v785 = v835;
									v786 = v836;
									v787 = v837;
									break;
								}
								else {
									v773 = v854;
									v774 = v832;
									v775 = v834;
									v776 = v835;
									v777 = v836;
									v778 = v837;
									v779 = v853;
									v780 = v852;
									continue;
								}
							}
							v766 = v781;
							v767 = v782;
							v768 = v787;
							v769 = v786;
							v770 = v785;
							v771 = v784;
							v772 = v783;
						}
						var v855 = v762;
						var v856 = v763;
						var v857 = v760;
						var v858 = v759;
						var v859 = v758;
						var v860 = v757;
						if ((v772 > 0.01f) & (v771 < v735)) {
							let v861 = v767 * 2u;
							let v862 = stack[v861 * 4u + 1u];
							let v863 = bitcast<f32>(v862);
							let v864 = stack[v861 * 4u + 2u];
							let v865 = bitcast<f32>(v864);
							let v866 = stack[v861 * 4u + 3u];
							let v867 = bitcast<f32>(v866);
							let v868 = stack[v861 * 4u + 4u];
							let v869 = bitcast<f32>(v868);
							let v870 = neighbor_count_[v70];
							let v871 = select(v870, 0u, (v870 == 4294967295u));
							var v872 = 0f;
							var v873 = 0f;
							var v874 = 0f;
							var v875 = 0f;
							var v876 = 0f;
							var v877 = 0f;
							var v878 = 0f;
							var v879 = 0f;
							var v880 = 0f;
							var v881 = 0f;
							if (v871 != 0u) {
								let v882 = neighbors_[v739 * 4u + 3u];
								let v883 = neighbors_[v739 * 4u + 2u];
								let v884 = neighbors_[v739 * 4u + 1u];
								let v885 = neighbors_[v739 * 4u];
								let v886 = stack[v861 * 4u + 7u];
								let v887 = ((((v886 >> 8u) & 255u) & 1u) != 0u);
								let v888 = (v761 == 1u);
								var v889 = v882;
								var v890 = v883;
								var v891 = v884;
								var v892 = v885;
								var v893 = 0u;
								var v894 = 0f;
								var v895 = 0f;
								var v896 = 0f;
								var v897 = 0f;
								var v898 = 0f;
								var v899 = 0f;
								var v900 = 0f;
								var v901 = 0f;
								var v902 = 0f;
								var v903 = 0f;
								var v904 = f32();
								var v905 = f32();
								var v906 = f32();
								var v907 = f32();
								var v908 = f32();
								var v909 = f32();
								var v910 = f32();
								var v911 = f32();
								var v912 = f32();
								var v913 = f32();
								loop {
									let v914 = v889;
									let v915 = v890;
									let v916 = v891;
									let v917 = v892;
									let v918 = v893;
									let v919 = v894;
									let v920 = v895;
									let v921 = v896;
									let v922 = v897;
									let v923 = v898;
									let v924 = v899;
									let v925 = v900;
									let v926 = v901;
									let v927 = v902;
									let v928 = v903;
									let v929 = (v918 + 4u);
									let v930 = (v929 < v871);
									let v931 = (!v930);
									var v932 = v917;
									var v933 = v916;
									var v934 = v915;
									var v935 = v914;
									if v930 {
										let v936 = v739 + (((v918 >> 2u) + 1u) * v740);
										let v937 = neighbors_[v936 * 4u];
										let v938 = neighbors_[v936 * 4u + 1u];
										let v939 = neighbors_[v936 * 4u + 2u];
										let v940 = neighbors_[v936 * 4u + 3u];
										v932 = v937;
										v933 = v938;
										v934 = v939;
										v935 = v940;
									}
									let v941 = v41 + v917;
									let v942 = pressure_point_[v941];
									let v943 = bitcast<f32>(v942.w);
									let v944 = (bitcast<f32>(v942.x) - v44);
									let v945 = (bitcast<f32>(v942.y) - v45);
									let v946 = (bitcast<f32>(v942.z) - v46);
									let v947 = (v771 + (((v944 * (v770 + v944)) + (v945 * (v769 + v945))) + (v946 * (v768 + v946))));
									var v948 = f32();
									var v949 = f32();
									var v950 = f32();
									var v951 = f32();
									var v952 = f32();
									var v953 = f32();
									var v954 = f32();
									var v955 = f32();
									var v956 = f32();
									var v957 = f32();
									var v958 = true;
									if v738 {
										let v959 = v741 + v917;
										let v960 = nearest_walls_[v959];
										let v961 = bitcast<f32>(v960.x);
										let v962 = bitcast<f32>(v960.y);
										let v963 = bitcast<f32>(v960.z);
										let v964 = bitcast<f32>(v960.w);
										let v965 = v742 + v917;
										let v966 = nearest_walls_[v965];
										let v967 = bitcast<f32>(v966.x);
										let v968 = bitcast<f32>(v966.y);
										let v969 = bitcast<f32>(v966.z);
										let v970 = bitcast<f32>(v966.w);
										let v971 = (v869 + (((v863 * v944) + (v865 * v945)) + (v867 * v946)));
										let v972 = (((v863 * v961) + (v865 * v962)) + (v867 * v963));
										var v973 = v972;
										if v887 {
											v973 = max(v972, ((min(max((((((v961 * v961) + (v962 * v962)) + (v963 * v963)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v974 = (v964 - v971);
										let v975 = (((v863 * v967) + (v865 * v968)) + (v867 * v969));
										var v976 = v975;
										if v887 {
											v976 = max(v975, ((min(max((((((v967 * v967) + (v968 * v968)) + (v969 * v969)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v977 = max(v973, v976);
										let v978 = min(max(((v977 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v979 = (v974 + (v978 * ((v970 - v964) * min(max(((v977 - v973) * 1e+20f), 0f), 1f))));
										let v980 = max(v979, (v978 * v979));
										var v981 = v928;
										var v982 = v927;
										var v983 = v926;
										var v984 = v925;
										var v985 = v924;
										var v986 = v923;
										var v987 = v922;
										var v988 = v921;
										var v989 = v920;
										var v990 = v919;
										var v991 = 0f;
										if v888 {
											let v992 = (min(max(((v973 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v980 - v974) * 1e+20f), 0f), 1f));
											var v993 = v919;
											var v994 = v920;
											var v995 = v921;
											var v996 = v922;
											var v997 = v923;
											var v998 = v924;
											var v999 = v925;
											var v1000 = v926;
											var v1001 = v927;
											var v1002 = v928;
											if (v992 > 0f) {
												let v1003 = max((1f - (v737 * sqrt(max((v947 + (v766 * v974)), 0f)))), 0f);
												let v1004 = (1f - (v1003 * 2f));
												let v1005 = ((v1004 * ((v1004 * ((v1004 * ((v1004 * ((v1004 * ((v1004 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1006 = (((v1003 * v1003) * v1005) * v992);
												let v1007 = ((v48 * v1006) + (v943 * v1006));
												v993 = (v919 + (v974 * v1006));
												v994 = (v920 + (v946 * v1006));
												v995 = (v921 + (v945 * v1006));
												v996 = (v922 + (v944 * v1006));
												v997 = (v923 + v1006);
												v998 = (v924 + v1007);
												v999 = (v925 + (v974 * v1007));
												v1000 = (v926 + (v946 * v1007));
												v1001 = (v927 + (v945 * v1007));
												v1002 = (v928 + (v944 * v1007));
											}
											v981 = v1002;
											v982 = v1001;
											v983 = v1000;
											v984 = v999;
											v985 = v998;
											v986 = v997;
											v987 = v996;
											v988 = v995;
											v989 = v994;
											v990 = v993;
											v991 = v992;
										}
										let v1008 = max((1f - (v737 * sqrt(max((v947 + (v766 * v980)), 0f)))), 0f);
										let v1009 = (1f - (v1008 * 2f));
										let v1010 = ((v1009 * ((v1009 * ((v1009 * ((v1009 * ((v1009 * ((v1009 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1011 = (((v1008 * v1008) * v1010) * (1f - v991));
										let v1012 = ((v48 * v1011) + (v943 * v1011));
										v948 = (v990 + (v980 * v1011));
										v949 = (v989 + (v946 * v1011));
										v950 = (v988 + (v945 * v1011));
										v951 = (v987 + (v944 * v1011));
										v952 = (v986 + v1011);
										v953 = (v985 + v1012);
										v954 = (v984 + (v980 * v1012));
										v955 = (v983 + (v946 * v1012));
										v956 = (v982 + (v945 * v1012));
										v957 = (v981 + (v944 * v1012));
										v958 = false;
									}
									var v1013 = v957;
									var v1014 = v956;
									var v1015 = v955;
									var v1016 = v954;
									var v1017 = v953;
									var v1018 = v952;
									var v1019 = v951;
									var v1020 = v950;
									var v1021 = v949;
									var v1022 = v948;
									if v958 {
										let v1023 = max((1f - (v737 * sqrt(max((v947 + 0f), 0f)))), 0f);
										let v1024 = (1f - (v1023 * 2f));
										let v1025 = ((v1024 * ((v1024 * ((v1024 * ((v1024 * ((v1024 * ((v1024 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1026 = ((v1023 * v1023) * v1025);
										let v1027 = ((v48 * v1026) + (v943 * v1026));
										v1013 = (v928 + (v944 * v1027));
										v1014 = (v927 + (v945 * v1027));
										v1015 = (v926 + (v946 * v1027));
										v1016 = (v925 + (v1027 * 0f));
										v1017 = (v924 + v1027);
										v1018 = (v923 + v1026);
										v1019 = (v922 + (v944 * v1026));
										v1020 = (v921 + (v945 * v1026));
										v1021 = (v920 + (v946 * v1026));
										v1022 = (v919 + (v1026 * 0f));
									}
									let v1028 = v41 + v916;
									let v1029 = pressure_point_[v1028];
									let v1030 = bitcast<f32>(v1029.w);
									let v1031 = (bitcast<f32>(v1029.x) - v44);
									let v1032 = (bitcast<f32>(v1029.y) - v45);
									let v1033 = (bitcast<f32>(v1029.z) - v46);
									let v1034 = (v771 + (((v1031 * (v770 + v1031)) + (v1032 * (v769 + v1032))) + (v1033 * (v768 + v1033))));
									var v1035 = f32();
									var v1036 = f32();
									var v1037 = f32();
									var v1038 = f32();
									var v1039 = f32();
									var v1040 = f32();
									var v1041 = f32();
									var v1042 = f32();
									var v1043 = f32();
									var v1044 = f32();
									var v1045 = true;
									if v738 {
										let v1046 = v741 + v916;
										let v1047 = nearest_walls_[v1046];
										let v1048 = bitcast<f32>(v1047.x);
										let v1049 = bitcast<f32>(v1047.y);
										let v1050 = bitcast<f32>(v1047.z);
										let v1051 = bitcast<f32>(v1047.w);
										let v1052 = v742 + v916;
										let v1053 = nearest_walls_[v1052];
										let v1054 = bitcast<f32>(v1053.x);
										let v1055 = bitcast<f32>(v1053.y);
										let v1056 = bitcast<f32>(v1053.z);
										let v1057 = bitcast<f32>(v1053.w);
										let v1058 = (v869 + (((v863 * v1031) + (v865 * v1032)) + (v867 * v1033)));
										let v1059 = (((v863 * v1048) + (v865 * v1049)) + (v867 * v1050));
										var v1060 = v1059;
										if v887 {
											v1060 = max(v1059, ((min(max((((((v1048 * v1048) + (v1049 * v1049)) + (v1050 * v1050)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1061 = (v1051 - v1058);
										let v1062 = (((v863 * v1054) + (v865 * v1055)) + (v867 * v1056));
										var v1063 = v1062;
										if v887 {
											v1063 = max(v1062, ((min(max((((((v1054 * v1054) + (v1055 * v1055)) + (v1056 * v1056)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1064 = max(v1060, v1063);
										let v1065 = min(max(((v1064 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1066 = (v1061 + (v1065 * ((v1057 - v1051) * min(max(((v1064 - v1060) * 1e+20f), 0f), 1f))));
										let v1067 = max(v1066, (v1065 * v1066));
										var v1068 = v1013;
										var v1069 = v1014;
										var v1070 = v1015;
										var v1071 = v1016;
										var v1072 = v1017;
										var v1073 = v1018;
										var v1074 = v1019;
										var v1075 = v1020;
										var v1076 = v1021;
										var v1077 = v1022;
										var v1078 = 0f;
										if v888 {
											let v1079 = (min(max(((v1060 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1067 - v1061) * 1e+20f), 0f), 1f));
											var v1080 = v1022;
											var v1081 = v1021;
											var v1082 = v1020;
											var v1083 = v1019;
											var v1084 = v1018;
											var v1085 = v1017;
											var v1086 = v1016;
											var v1087 = v1015;
											var v1088 = v1014;
											var v1089 = v1013;
											if (v1079 > 0f) {
												let v1090 = max((1f - (v737 * sqrt(max((v1034 + (v766 * v1061)), 0f)))), 0f);
												let v1091 = (1f - (v1090 * 2f));
												let v1092 = ((v1091 * ((v1091 * ((v1091 * ((v1091 * ((v1091 * ((v1091 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1093 = (((v1090 * v1090) * v1092) * v1079);
												let v1094 = ((v48 * v1093) + (v1030 * v1093));
												v1080 = (v1022 + (v1061 * v1093));
												v1081 = (v1021 + (v1033 * v1093));
												v1082 = (v1020 + (v1032 * v1093));
												v1083 = (v1019 + (v1031 * v1093));
												v1084 = (v1018 + v1093);
												v1085 = (v1017 + v1094);
												v1086 = (v1016 + (v1061 * v1094));
												v1087 = (v1015 + (v1033 * v1094));
												v1088 = (v1014 + (v1032 * v1094));
												v1089 = (v1013 + (v1031 * v1094));
											}
											v1068 = v1089;
											v1069 = v1088;
											v1070 = v1087;
											v1071 = v1086;
											v1072 = v1085;
											v1073 = v1084;
											v1074 = v1083;
											v1075 = v1082;
											v1076 = v1081;
											v1077 = v1080;
											v1078 = v1079;
										}
										let v1095 = max((1f - (v737 * sqrt(max((v1034 + (v766 * v1067)), 0f)))), 0f);
										let v1096 = (1f - (v1095 * 2f));
										let v1097 = ((v1096 * ((v1096 * ((v1096 * ((v1096 * ((v1096 * ((v1096 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1098 = (((v1095 * v1095) * v1097) * (1f - v1078));
										let v1099 = ((v48 * v1098) + (v1030 * v1098));
										v1035 = (v1077 + (v1067 * v1098));
										v1036 = (v1076 + (v1033 * v1098));
										v1037 = (v1075 + (v1032 * v1098));
										v1038 = (v1074 + (v1031 * v1098));
										v1039 = (v1073 + v1098);
										v1040 = (v1072 + v1099);
										v1041 = (v1071 + (v1067 * v1099));
										v1042 = (v1070 + (v1033 * v1099));
										v1043 = (v1069 + (v1032 * v1099));
										v1044 = (v1068 + (v1031 * v1099));
										v1045 = false;
									}
									var v1100 = v1044;
									var v1101 = v1043;
									var v1102 = v1042;
									var v1103 = v1041;
									var v1104 = v1040;
									var v1105 = v1039;
									var v1106 = v1038;
									var v1107 = v1037;
									var v1108 = v1036;
									var v1109 = v1035;
									if v1045 {
										let v1110 = max((1f - (v737 * sqrt(max((v1034 + 0f), 0f)))), 0f);
										let v1111 = (1f - (v1110 * 2f));
										let v1112 = ((v1111 * ((v1111 * ((v1111 * ((v1111 * ((v1111 * ((v1111 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1113 = ((v1110 * v1110) * v1112);
										let v1114 = ((v48 * v1113) + (v1030 * v1113));
										v1100 = (v1013 + (v1031 * v1114));
										v1101 = (v1014 + (v1032 * v1114));
										v1102 = (v1015 + (v1033 * v1114));
										v1103 = (v1016 + (v1114 * 0f));
										v1104 = (v1017 + v1114);
										v1105 = (v1018 + v1113);
										v1106 = (v1019 + (v1031 * v1113));
										v1107 = (v1020 + (v1032 * v1113));
										v1108 = (v1021 + (v1033 * v1113));
										v1109 = (v1022 + (v1113 * 0f));
									}
									let v1115 = v41 + v915;
									let v1116 = pressure_point_[v1115];
									let v1117 = bitcast<f32>(v1116.w);
									let v1118 = (bitcast<f32>(v1116.x) - v44);
									let v1119 = (bitcast<f32>(v1116.y) - v45);
									let v1120 = (bitcast<f32>(v1116.z) - v46);
									let v1121 = (v771 + (((v1118 * (v770 + v1118)) + (v1119 * (v769 + v1119))) + (v1120 * (v768 + v1120))));
									var v1122 = f32();
									var v1123 = f32();
									var v1124 = f32();
									var v1125 = f32();
									var v1126 = f32();
									var v1127 = f32();
									var v1128 = f32();
									var v1129 = f32();
									var v1130 = f32();
									var v1131 = f32();
									var v1132 = true;
									if v738 {
										let v1133 = v741 + v915;
										let v1134 = nearest_walls_[v1133];
										let v1135 = bitcast<f32>(v1134.x);
										let v1136 = bitcast<f32>(v1134.y);
										let v1137 = bitcast<f32>(v1134.z);
										let v1138 = bitcast<f32>(v1134.w);
										let v1139 = v742 + v915;
										let v1140 = nearest_walls_[v1139];
										let v1141 = bitcast<f32>(v1140.x);
										let v1142 = bitcast<f32>(v1140.y);
										let v1143 = bitcast<f32>(v1140.z);
										let v1144 = bitcast<f32>(v1140.w);
										let v1145 = (v869 + (((v863 * v1118) + (v865 * v1119)) + (v867 * v1120)));
										let v1146 = (((v863 * v1135) + (v865 * v1136)) + (v867 * v1137));
										var v1147 = v1146;
										if v887 {
											v1147 = max(v1146, ((min(max((((((v1135 * v1135) + (v1136 * v1136)) + (v1137 * v1137)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1148 = (v1138 - v1145);
										let v1149 = (((v863 * v1141) + (v865 * v1142)) + (v867 * v1143));
										var v1150 = v1149;
										if v887 {
											v1150 = max(v1149, ((min(max((((((v1141 * v1141) + (v1142 * v1142)) + (v1143 * v1143)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1151 = max(v1147, v1150);
										let v1152 = min(max(((v1151 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1153 = (v1148 + (v1152 * ((v1144 - v1138) * min(max(((v1151 - v1147) * 1e+20f), 0f), 1f))));
										let v1154 = max(v1153, (v1152 * v1153));
										var v1155 = v1100;
										var v1156 = v1101;
										var v1157 = v1102;
										var v1158 = v1103;
										var v1159 = v1104;
										var v1160 = v1105;
										var v1161 = v1106;
										var v1162 = v1107;
										var v1163 = v1108;
										var v1164 = v1109;
										var v1165 = 0f;
										if v888 {
											let v1166 = (min(max(((v1147 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1154 - v1148) * 1e+20f), 0f), 1f));
											var v1167 = v1109;
											var v1168 = v1108;
											var v1169 = v1107;
											var v1170 = v1106;
											var v1171 = v1105;
											var v1172 = v1104;
											var v1173 = v1103;
											var v1174 = v1102;
											var v1175 = v1101;
											var v1176 = v1100;
											if (v1166 > 0f) {
												let v1177 = max((1f - (v737 * sqrt(max((v1121 + (v766 * v1148)), 0f)))), 0f);
												let v1178 = (1f - (v1177 * 2f));
												let v1179 = ((v1178 * ((v1178 * ((v1178 * ((v1178 * ((v1178 * ((v1178 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1180 = (((v1177 * v1177) * v1179) * v1166);
												let v1181 = ((v48 * v1180) + (v1117 * v1180));
												v1167 = (v1109 + (v1148 * v1180));
												v1168 = (v1108 + (v1120 * v1180));
												v1169 = (v1107 + (v1119 * v1180));
												v1170 = (v1106 + (v1118 * v1180));
												v1171 = (v1105 + v1180);
												v1172 = (v1104 + v1181);
												v1173 = (v1103 + (v1148 * v1181));
												v1174 = (v1102 + (v1120 * v1181));
												v1175 = (v1101 + (v1119 * v1181));
												v1176 = (v1100 + (v1118 * v1181));
											}
											v1155 = v1176;
											v1156 = v1175;
											v1157 = v1174;
											v1158 = v1173;
											v1159 = v1172;
											v1160 = v1171;
											v1161 = v1170;
											v1162 = v1169;
											v1163 = v1168;
											v1164 = v1167;
											v1165 = v1166;
										}
										let v1182 = max((1f - (v737 * sqrt(max((v1121 + (v766 * v1154)), 0f)))), 0f);
										let v1183 = (1f - (v1182 * 2f));
										let v1184 = ((v1183 * ((v1183 * ((v1183 * ((v1183 * ((v1183 * ((v1183 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1185 = (((v1182 * v1182) * v1184) * (1f - v1165));
										let v1186 = ((v48 * v1185) + (v1117 * v1185));
										v1122 = (v1164 + (v1154 * v1185));
										v1123 = (v1163 + (v1120 * v1185));
										v1124 = (v1162 + (v1119 * v1185));
										v1125 = (v1161 + (v1118 * v1185));
										v1126 = (v1160 + v1185);
										v1127 = (v1159 + v1186);
										v1128 = (v1158 + (v1154 * v1186));
										v1129 = (v1157 + (v1120 * v1186));
										v1130 = (v1156 + (v1119 * v1186));
										v1131 = (v1155 + (v1118 * v1186));
										v1132 = false;
									}
									var v1187 = v1131;
									var v1188 = v1130;
									var v1189 = v1129;
									var v1190 = v1128;
									var v1191 = v1127;
									var v1192 = v1126;
									var v1193 = v1125;
									var v1194 = v1124;
									var v1195 = v1123;
									var v1196 = v1122;
									if v1132 {
										let v1197 = max((1f - (v737 * sqrt(max((v1121 + 0f), 0f)))), 0f);
										let v1198 = (1f - (v1197 * 2f));
										let v1199 = ((v1198 * ((v1198 * ((v1198 * ((v1198 * ((v1198 * ((v1198 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1200 = ((v1197 * v1197) * v1199);
										let v1201 = ((v48 * v1200) + (v1117 * v1200));
										v1187 = (v1100 + (v1118 * v1201));
										v1188 = (v1101 + (v1119 * v1201));
										v1189 = (v1102 + (v1120 * v1201));
										v1190 = (v1103 + (v1201 * 0f));
										v1191 = (v1104 + v1201);
										v1192 = (v1105 + v1200);
										v1193 = (v1106 + (v1118 * v1200));
										v1194 = (v1107 + (v1119 * v1200));
										v1195 = (v1108 + (v1120 * v1200));
										v1196 = (v1109 + (v1200 * 0f));
									}
									let v1202 = v41 + v914;
									let v1203 = pressure_point_[v1202];
									let v1204 = bitcast<f32>(v1203.w);
									let v1205 = (bitcast<f32>(v1203.x) - v44);
									let v1206 = (bitcast<f32>(v1203.y) - v45);
									let v1207 = (bitcast<f32>(v1203.z) - v46);
									let v1208 = (v771 + (((v1205 * (v770 + v1205)) + (v1206 * (v769 + v1206))) + (v1207 * (v768 + v1207))));
									var v1209 = f32();
									var v1210 = f32();
									var v1211 = f32();
									var v1212 = f32();
									var v1213 = f32();
									var v1214 = f32();
									var v1215 = f32();
									var v1216 = f32();
									var v1217 = f32();
									var v1218 = f32();
									var v1219 = true;
									if v738 {
										let v1220 = v741 + v914;
										let v1221 = nearest_walls_[v1220];
										let v1222 = bitcast<f32>(v1221.x);
										let v1223 = bitcast<f32>(v1221.y);
										let v1224 = bitcast<f32>(v1221.z);
										let v1225 = bitcast<f32>(v1221.w);
										let v1226 = v742 + v914;
										let v1227 = nearest_walls_[v1226];
										let v1228 = bitcast<f32>(v1227.x);
										let v1229 = bitcast<f32>(v1227.y);
										let v1230 = bitcast<f32>(v1227.z);
										let v1231 = bitcast<f32>(v1227.w);
										let v1232 = (v869 + (((v863 * v1205) + (v865 * v1206)) + (v867 * v1207)));
										let v1233 = (((v863 * v1222) + (v865 * v1223)) + (v867 * v1224));
										var v1234 = v1233;
										if v887 {
											v1234 = max(v1233, ((min(max((((((v1222 * v1222) + (v1223 * v1223)) + (v1224 * v1224)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1235 = (v1225 - v1232);
										let v1236 = (((v863 * v1228) + (v865 * v1229)) + (v867 * v1230));
										var v1237 = v1236;
										if v887 {
											v1237 = max(v1236, ((min(max((((((v1228 * v1228) + (v1229 * v1229)) + (v1230 * v1230)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1238 = max(v1234, v1237);
										let v1239 = min(max(((v1238 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1240 = (v1235 + (v1239 * ((v1231 - v1225) * min(max(((v1238 - v1234) * 1e+20f), 0f), 1f))));
										let v1241 = max(v1240, (v1239 * v1240));
										var v1242 = v1187;
										var v1243 = v1188;
										var v1244 = v1189;
										var v1245 = v1190;
										var v1246 = v1191;
										var v1247 = v1192;
										var v1248 = v1193;
										var v1249 = v1194;
										var v1250 = v1195;
										var v1251 = v1196;
										var v1252 = 0f;
										if v888 {
											let v1253 = (min(max(((v1234 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1241 - v1235) * 1e+20f), 0f), 1f));
											var v1254 = v1196;
											var v1255 = v1195;
											var v1256 = v1194;
											var v1257 = v1193;
											var v1258 = v1192;
											var v1259 = v1191;
											var v1260 = v1190;
											var v1261 = v1189;
											var v1262 = v1188;
											var v1263 = v1187;
											if (v1253 > 0f) {
												let v1264 = max((1f - (v737 * sqrt(max((v1208 + (v766 * v1235)), 0f)))), 0f);
												let v1265 = (1f - (v1264 * 2f));
												let v1266 = ((v1265 * ((v1265 * ((v1265 * ((v1265 * ((v1265 * ((v1265 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1267 = (((v1264 * v1264) * v1266) * v1253);
												let v1268 = ((v48 * v1267) + (v1204 * v1267));
												v1254 = (v1196 + (v1235 * v1267));
												v1255 = (v1195 + (v1207 * v1267));
												v1256 = (v1194 + (v1206 * v1267));
												v1257 = (v1193 + (v1205 * v1267));
												v1258 = (v1192 + v1267);
												v1259 = (v1191 + v1268);
												v1260 = (v1190 + (v1235 * v1268));
												v1261 = (v1189 + (v1207 * v1268));
												v1262 = (v1188 + (v1206 * v1268));
												v1263 = (v1187 + (v1205 * v1268));
											}
											v1242 = v1263;
											v1243 = v1262;
											v1244 = v1261;
											v1245 = v1260;
											v1246 = v1259;
											v1247 = v1258;
											v1248 = v1257;
											v1249 = v1256;
											v1250 = v1255;
											v1251 = v1254;
											v1252 = v1253;
										}
										let v1269 = max((1f - (v737 * sqrt(max((v1208 + (v766 * v1241)), 0f)))), 0f);
										let v1270 = (1f - (v1269 * 2f));
										let v1271 = ((v1270 * ((v1270 * ((v1270 * ((v1270 * ((v1270 * ((v1270 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1272 = (((v1269 * v1269) * v1271) * (1f - v1252));
										let v1273 = ((v48 * v1272) + (v1204 * v1272));
										v1209 = (v1251 + (v1241 * v1272));
										v1210 = (v1250 + (v1207 * v1272));
										v1211 = (v1249 + (v1206 * v1272));
										v1212 = (v1248 + (v1205 * v1272));
										v1213 = (v1247 + v1272);
										v1214 = (v1246 + v1273);
										v1215 = (v1245 + (v1241 * v1273));
										v1216 = (v1244 + (v1207 * v1273));
										v1217 = (v1243 + (v1206 * v1273));
										v1218 = (v1242 + (v1205 * v1273));
										v1219 = false;
									}
									var v1274 = v1218;
									var v1275 = v1217;
									var v1276 = v1216;
									var v1277 = v1215;
									var v1278 = v1214;
									var v1279 = v1213;
									var v1280 = v1212;
									var v1281 = v1211;
									var v1282 = v1210;
									var v1283 = v1209;
									if v1219 {
										let v1284 = max((1f - (v737 * sqrt(max((v1208 + 0f), 0f)))), 0f);
										let v1285 = (1f - (v1284 * 2f));
										let v1286 = ((v1285 * ((v1285 * ((v1285 * ((v1285 * ((v1285 * ((v1285 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1287 = ((v1284 * v1284) * v1286);
										let v1288 = ((v48 * v1287) + (v1204 * v1287));
										v1274 = (v1187 + (v1205 * v1288));
										v1275 = (v1188 + (v1206 * v1288));
										v1276 = (v1189 + (v1207 * v1288));
										v1277 = (v1190 + (v1288 * 0f));
										v1278 = (v1191 + v1288);
										v1279 = (v1192 + v1287);
										v1280 = (v1193 + (v1205 * v1287));
										v1281 = (v1194 + (v1206 * v1287));
										v1282 = (v1195 + (v1207 * v1287));
										v1283 = (v1196 + (v1287 * 0f));
									}
									if v931 {
										v904 = v1274;
										v905 = v1275;
										v906 = v1276;
										v907 = v1277;
										v908 = v1278;
										v909 = v1279;
										v910 = v1280;
										v911 = v1281;
										v912 = v1282;
										v913 = v1283;
										break;
									}
									else {
										v889 = v935;
										v890 = v934;
										v891 = v933;
										v892 = v932;
										v893 = v929;
										v894 = v1283;
										v895 = v1282;
										v896 = v1281;
										v897 = v1280;
										v898 = v1279;
										v899 = v1278;
										v900 = v1277;
										v901 = v1276;
										v902 = v1275;
										v903 = v1274;
										continue;
									}
								}
								v872 = v913;
								v873 = v912;
								v874 = v911;
								v875 = v910;
								v876 = v909;
								v877 = v908;
								v878 = v907;
								v879 = v906;
								v880 = v905;
								v881 = v904;
							}
							let v1289 = max((1f - (sqrt(v771) / v736)), 0f);
							let v1290 = (1f - (v1289 * 2f));
							let v1291 = ((v1290 * ((v1290 * ((v1290 * ((v1290 * ((v1290 * ((v1290 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
							let v1292 = (((v1289 * v1289) * v1291) * (v724 * (1f - f32(((0u - v871) & 3u)))));
							let v1293 = ((v743 * v1292) + v877);
							let v1294 = (v762 + (v772 * v881));
							let v1295 = (v760 + (v772 * v880));
							let v1296 = (v759 + (v772 * v879));
							if v765 {
								let v1297 = (v772 * 2f);
								var v1298 = v761;
								loop {
									let v1299 = v1298;
									let v1300 = countTrailingZeros(v1299);
									let v1301 = v1300 * 2u;
									let v1302 = stack[v1301 * 4u + 1u];
									let v1303 = bitcast<f32>(v1302);
									let v1304 = stack[v1301 * 4u + 2u];
									let v1305 = bitcast<f32>(v1304);
									let v1306 = stack[v1301 * 4u + 3u];
									let v1307 = bitcast<f32>(v1306);
									let v1308 = stack[v1301 * 4u + 4u];
									let v1309 = (v1297 * (select(0f, v878, (v1300 == v767)) + ((((v881 * v1303) + (v880 * v1305)) + (v879 * v1307)) + (v1293 * max(bitcast<f32>(v1308), 0f)))));
									let v1310 = local0[v1300 + 3u];
									local0[v1300 + 3u] = bitcast<u32>((bitcast<f32>(v1310) + v1309));
									let v1311 = (1u << v1300);
									if (v1311 != v761) {
										var v1312 = (v1311 ^ v761);
										loop {
											let v1313 = v1312;
											let v1314 = countTrailingZeros(v1313);
											let v1315 = v1314 * 2u;
											let v1316 = stack[v1315 * 4u + 1u];
											let v1317 = stack[v1315 * 4u + 2u];
											let v1318 = stack[v1315 * 4u + 3u];
											let v1319 = local0[v1314 + 3u];
											local0[v1314 + 3u] = bitcast<u32>((bitcast<f32>(v1319) + (v1309 * max((-(((v1303 * bitcast<f32>(v1316)) + (v1305 * bitcast<f32>(v1317))) + (v1307 * bitcast<f32>(v1318)))), 0f))));
											let v1320 = ((v1313 + 4294967295u) & v1313);
											if (v1320 == 0u) {
												break;
											}
											else {
												v1312 = v1320;
												continue;
											}
										}
									}
									let v1321 = ((v1299 + 4294967295u) & v1299);
									if (v1321 == 0u) {
										break;
									}
									else {
										v1298 = v1321;
										continue;
									}
								}
							}
							let v1322 = (v1292 + v876);
							let v1323 = (v763 + (v772 * v875));
							let v1324 = (v758 + (v772 * v874));
							let v1325 = (v757 + (v772 * v873));
							if v765 {
								let v1326 = (v772 * 2f);
								var v1327 = v761;
								loop {
									let v1328 = v1327;
									let v1329 = countTrailingZeros(v1328);
									let v1330 = v1329 * 2u;
									let v1331 = stack[v1330 * 4u + 1u];
									let v1332 = bitcast<f32>(v1331);
									let v1333 = stack[v1330 * 4u + 2u];
									let v1334 = bitcast<f32>(v1333);
									let v1335 = stack[v1330 * 4u + 3u];
									let v1336 = bitcast<f32>(v1335);
									let v1337 = stack[v1330 * 4u + 4u];
									let v1338 = (v1326 * (select(0f, v872, (v1329 == v767)) + ((((v875 * v1332) + (v874 * v1334)) + (v873 * v1336)) + (v1322 * max(bitcast<f32>(v1337), 0f)))));
									let v1339 = local1[v1329 + 3u];
									local1[v1329 + 3u] = bitcast<u32>((bitcast<f32>(v1339) + v1338));
									let v1340 = (1u << v1329);
									if (v1340 != v761) {
										var v1341 = (v1340 ^ v761);
										loop {
											let v1342 = v1341;
											let v1343 = countTrailingZeros(v1342);
											let v1344 = v1343 * 2u;
											let v1345 = stack[v1344 * 4u + 1u];
											let v1346 = stack[v1344 * 4u + 2u];
											let v1347 = stack[v1344 * 4u + 3u];
											let v1348 = local1[v1343 + 3u];
											local1[v1343 + 3u] = bitcast<u32>((bitcast<f32>(v1348) + (v1338 * max((-(((v1332 * bitcast<f32>(v1345)) + (v1334 * bitcast<f32>(v1346))) + (v1336 * bitcast<f32>(v1347)))), 0f))));
											let v1349 = ((v1342 + 4294967295u) & v1342);
											if (v1349 == 0u) {
												break;
											}
											else {
												v1341 = v1349;
												continue;
											}
										}
									}
									let v1350 = ((v1328 + 4294967295u) & v1328);
									if (v1350 == 0u) {
										break;
									}
									else {
										v1327 = v1350;
										continue;
									}
								}
							}
							v855 = v1294;
							v856 = v1323;
							v857 = v1295;
							v858 = v1296;
							v859 = v1324;
							v860 = v1325;
						}
						let v1351 = (v761 + 1u);
						if ((v1351 >> v459) != 0u) {
							v751 = v855;
							v752 = v856;
							v753 = v857;
							v754 = v858;
							v755 = v859;
							v756 = v860;
							break;
						}
						else {
							v744 = v860;
							v745 = v859;
							v746 = v858;
							v747 = v857;
							v748 = v1351;
							v749 = v855;
							v750 = v856;
							continue;
						}
					}
					local0[1u] = bitcast<u32>(v753);
					local0[2u] = bitcast<u32>(v754);
					local1[1u] = bitcast<u32>(v755);
					local1[2u] = bitcast<u32>(v756);
					v728 = v751;
					v729 = v752;
					v730 = v753;
					v731 = v754;
					v732 = v755;
					v733 = v756;
				}
				local0[0u] = bitcast<u32>(v728);
				local1[0u] = bitcast<u32>(v729);
				let v1352 = ((-v458) - (v449 * v728));
				let v1353 = ((-v457) - (v449 * v730));
				let v1354 = ((-v456) - (v449 * v731));
				let v1355 = (v455 + (v449 * v729));
				let v1356 = (v454 + (v449 * v732));
				let v1357 = (v453 + (v449 * v733));
				var v1358 = v1354;
				var v1359 = v1353;
				var v1360 = v1352;
				var v1361 = v1357;
				var v1362 = v1356;
				var v1363 = v1355;
				if v727 {
					var v1364 = 0u;
					var v1365 = v1354;
					var v1366 = v1353;
					var v1367 = v1352;
					var v1368 = v1357;
					var v1369 = v1356;
					var v1370 = v1355;
					var v1371 = f32();
					var v1372 = f32();
					var v1373 = f32();
					var v1374 = f32();
					var v1375 = f32();
					var v1376 = f32();
					loop {
						let v1377 = v1364;
						let v1378 = v1365;
						let v1379 = v1366;
						let v1380 = v1367;
						let v1381 = v1368;
						let v1382 = v1369;
						let v1383 = v1370;
						let v1384 = v1377 * 2u;
						let v1385 = stack[v1384 * 4u + 1u];
						let v1386 = bitcast<f32>(v1385);
						let v1387 = stack[v1384 * 4u + 2u];
						let v1388 = bitcast<f32>(v1387);
						let v1389 = stack[v1384 * 4u + 3u];
						let v1390 = bitcast<f32>(v1389);
						let v1391 = local0[v1377 + 3u];
						let v1392 = (v449 * bitcast<f32>(v1391));
						let v1393 = (v1380 + (v1386 * v1392));
						let v1394 = (v1379 + (v1388 * v1392));
						let v1395 = (v1378 + (v1390 * v1392));
						let v1396 = local1[v1377 + 3u];
						let v1397 = (v449 * bitcast<f32>(v1396));
						let v1398 = (v1383 - (v1386 * v1397));
						let v1399 = (v1382 - (v1388 * v1397));
						let v1400 = (v1381 - (v1390 * v1397));
						let v1401 = (v1377 + 1u);
						if (v1401 == v459) {
							v1371 = v1393;
							v1372 = v1394;
							v1373 = v1395;
							v1374 = v1398;
							v1375 = v1399;
							v1376 = v1400;
							break;
						}
						else {
							v1364 = v1401;
							v1365 = v1395;
							v1366 = v1394;
							v1367 = v1393;
							v1368 = v1400;
							v1369 = v1399;
							v1370 = v1398;
							continue;
						}
					}
					v1358 = v1373;
					v1359 = v1372;
					v1360 = v1371;
					v1361 = v1376;
					v1362 = v1375;
					v1363 = v1374;
				}
				let v1402 = (v48 * 2f);
				let v1403 = ((v1402 * v1363) + v1360);
				let v1404 = ((v1402 * v1362) + v1359);
				let v1405 = ((v1402 * v1361) + v1358);
				var v1406 = f32();
				var v1407 = true;
				if (!(v228 > 0f)) {
					let v1408 = (1f / v450);
					let v1409 = (((v227 - (sqrt((((v1403 * v1403) + (v1404 * v1404)) + (v1405 * v1405))) * 2f)) - ((v1408 * (bitcast<f32>(signature_[17u].w) * 2f)) / v37)) - (max((v227 - (v1408 * ((v37 * 12f) * sqrt((((v320 * v320) + (v321 * v321)) + (v322 * v322)))))), 0f) * 0.11f));
					v1406 = ((min(max((2f - (sqrt((((v1363 * v1363) + (v1362 * v1362)) + (v1361 * v1361))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1409, 0f));
					v1407 = false;
				}
				var v1410 = v1406;
				if v1407 {
					v1410 = (min((0.4f / (sqrt((((v1363 * v1363) + (v1362 * v1362)) + (v1361 * v1361))) + 1e-06f)), 1f) * (-v228));
				}
				let v1411 = (v1410 * 2f);
				let v1412 = (v451 * (v1360 + (v1363 * v1411)));
				let v1413 = (v451 * (v1359 + (v1362 * v1411)));
				let v1414 = (v451 * (v1358 + (v1361 * v1411)));
				var v1415 = v1414;
				var v1416 = v1413;
				var v1417 = v1412;
				var v1418 = 0u;
				if v727 {
					let v1419 = max(v1410, 0f);
					let v1420 = (abs(v48) + 1e-12f);
					let v1421 = max(v227, 0f);
					let v1422 = (v449 * 2f);
					let v1423 = (v1421 + 1e-12f);
					let v1424 = (v1421 * v451);
					let v1425 = signature_[12u].z;
					let v1426 = signature_[14u].z;
					let v1427 = (signature_[14u].x != 0u);
					let v1428 = (0.5f / v36);
					let v1429 = (signature_[12u].w == 0u);
					let v1430 = (0.32f / v1428);
					let v1431 = (v1428 * 0.5f);
					let v1432 = bitcast<f32>(signature_[5u].y);
					let v1433 = bitcast<f32>(signature_[5u].z);
					let v1434 = bitcast<f32>(signature_[5u].w);
					let v1435 = (v323 + bitcast<f32>(signature_[1u].y));
					let v1436 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1432 * v1435));
					let v1437 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1433 * v1435));
					let v1438 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1434 * v1435));
					let v1439 = bitcast<f32>(signature_[6u].x);
					let v1440 = bitcast<f32>(signature_[6u].y);
					let v1441 = bitcast<f32>(signature_[6u].z);
					let v1442 = (v1432 + ((v1440 * v1438) - (v1437 * v1441)));
					let v1443 = (v1433 + ((v1436 * v1441) - (v1439 * v1438)));
					let v1444 = (v1434 + ((v1439 * v1437) - (v1440 * v1436)));
					let v1445 = (v448 / v36);
					let v1446 = signature_[13u].z;
					var v1447 = 0u;
					var v1448 = v1414;
					var v1449 = v1413;
					var v1450 = v1412;
					var v1451 = u32();
					var v1452 = f32();
					var v1453 = f32();
					var v1454 = f32();
					loop {
						let v1455 = v1447;
						let v1456 = v1448;
						let v1457 = v1449;
						let v1458 = v1450;
						let v1459 = v1455 * 2u;
						let v1460 = stack[v1459 * 4u + 1u];
						let v1461 = bitcast<f32>(v1460);
						let v1462 = stack[v1459 * 4u + 2u];
						let v1463 = bitcast<f32>(v1462);
						let v1464 = stack[v1459 * 4u + 3u];
						let v1465 = bitcast<f32>(v1464);
						let v1466 = stack[v1459 * 4u + 4u];
						let v1467 = bitcast<f32>(v1466);
						let v1468 = stack[v1459 * 4u + 5u];
						let v1469 = bitcast<f32>(v1468);
						let v1470 = stack[v1459 * 4u + 6u];
						let v1471 = min(max(((1.25f - ((v1467 * 0.5f) / v36)) * 1.3333334f), 0f), 1f);
						let v1472 = ((v1419 * ((((v1403 * v1461) + (v1404 * v1463)) + (v1405 * v1465)) * (v451 * (v1471 * ((v1469 * 0.6666666f) * v1471))))) / v1420);
						let v1473 = (v1458 + (v1461 * v1472));
						let v1474 = (v1457 + (v1463 * v1472));
						let v1475 = (v1456 + (v1465 * v1472));
						let v1476 = ((((v1363 * v1461) + (v1362 * v1463)) + (v1361 * v1465)) * ((v1411 * v1469) * v1471));
						let v1477 = local0[v1455 + 3u];
						let v1478 = ((v451 * ((v449 * bitcast<f32>(v1477)) + v1476)) + v1472);
						let v1479 = (v1470 == 4294967295u);
						let v1480 = (!v1479);
						if v1480 {
							let v1481 = local1[v1455 + 3u];
							let v1482 = ((v1476 / v1423) + (v1422 * bitcast<f32>(v1481)));
							let v1483 = (v1424 * bitcast<f32>(materials_[v56 + 1u].x));
							let v1484 = (v1471 > 0.5f);
							let v1485 = v1425 + v1470 * 25u;
							let v1486 = colliders_[v1485 + 22u];
							let v1487 = bitcast<f32>(v1486.z);
							if (!(v1487 == 0f)) {
								let v1488 = (-v1482);
								let v1489 = (v1461 * v1488);
								let v1490 = (v1463 * v1488);
								let v1491 = (v1465 * v1488);
								let v1492 = colliders_[v1485 + 19u];
								let v1493 = colliders_[v1485 + 20u];
								let v1494 = (v44 - bitcast<f32>(v1492.w));
								let v1495 = (v45 - bitcast<f32>(v1493.x));
								let v1496 = (v46 - bitcast<f32>(v1493.y));
								let v1497 = (1f / v1487);
								let v1498 = (v1497 * ((v1491 * v1495) - (v1490 * v1496)));
								let v1499 = (v1497 * ((v1489 * v1496) - (v1491 * v1494)));
								let v1500 = (v1497 * ((v1490 * v1494) - (v1489 * v1495)));
								let v1501 = v1426 * 2u + v1470 * 31u;
								let v1502 = wide_from_float(min(max((v1489 * 16777216f), (-1e+15f)), 1e+15f));
								let v1503 = u32(atomicAdd(&impulse_sums_[v1501 * 2u + 16u], i32(v1502.x)));
								let v1504 = (u32((v1503 > (v1502.x ^ 4294967295u))) + vec2u(v1502.y >> 0u, 0u).x);
								if (v1504 != 0u) {
									atomicAdd(&impulse_sums_[v1501 * 2u + 17u], i32(v1504));
								}
								let v1505 = wide_from_float(min(max((v1490 * 16777216f), (-1e+15f)), 1e+15f));
								let v1506 = u32(atomicAdd(&impulse_sums_[v1501 * 2u + 18u], i32(v1505.x)));
								let v1507 = (u32((v1506 > (v1505.x ^ 4294967295u))) + vec2u(v1505.y >> 0u, 0u).x);
								if (v1507 != 0u) {
									atomicAdd(&impulse_sums_[v1501 * 2u + 19u], i32(v1507));
								}
								let v1508 = wide_from_float(min(max((v1491 * 16777216f), (-1e+15f)), 1e+15f));
								let v1509 = u32(atomicAdd(&impulse_sums_[v1501 * 2u + 20u], i32(v1508.x)));
								let v1510 = (u32((v1509 > (v1508.x ^ 4294967295u))) + vec2u(v1508.y >> 0u, 0u).x);
								if (v1510 != 0u) {
									atomicAdd(&impulse_sums_[v1501 * 2u + 21u], i32(v1510));
								}
								let v1511 = wide_from_float(min(max((v1498 * 16777216f), (-1e+15f)), 1e+15f));
								let v1512 = u32(atomicAdd(&impulse_sums_[v1501 * 2u + 22u], i32(v1511.x)));
								let v1513 = (u32((v1512 > (v1511.x ^ 4294967295u))) + vec2u(v1511.y >> 0u, 0u).x);
								if (v1513 != 0u) {
									atomicAdd(&impulse_sums_[v1501 * 2u + 23u], i32(v1513));
								}
								let v1514 = wide_from_float(min(max((v1499 * 16777216f), (-1e+15f)), 1e+15f));
								let v1515 = u32(atomicAdd(&impulse_sums_[v1501 * 2u + 24u], i32(v1514.x)));
								let v1516 = (u32((v1515 > (v1514.x ^ 4294967295u))) + vec2u(v1514.y >> 0u, 0u).x);
								if (v1516 != 0u) {
									atomicAdd(&impulse_sums_[v1501 * 2u + 25u], i32(v1516));
								}
								let v1517 = wide_from_float(min(max((v1500 * 16777216f), (-1e+15f)), 1e+15f));
								let v1518 = u32(atomicAdd(&impulse_sums_[v1501 * 2u + 26u], i32(v1517.x)));
								let v1519 = (u32((v1518 > (v1517.x ^ 4294967295u))) + vec2u(v1517.y >> 0u, 0u).x);
								if (v1519 != 0u) {
									atomicAdd(&impulse_sums_[v1501 * 2u + 27u], i32(v1519));
								}
								let v1520 = wide_from_float(min(max((v1482 * 16777216f), (-1e+15f)), 1e+15f));
								let v1521 = u32(atomicAdd(&impulse_sums_[v1501 * 2u + 28u], i32(v1520.x)));
								let v1522 = (u32((v1521 > (v1520.x ^ 4294967295u))) + vec2u(v1520.y >> 0u, 0u).x);
								if (v1522 != 0u) {
									atomicAdd(&impulse_sums_[v1501 * 2u + 29u], i32(v1522));
								}
								let v1523 = wide_from_float(min(max(((v1482 * v1483) * 16777216f), (-1e+15f)), 1e+15f));
								let v1524 = u32(atomicAdd(&impulse_sums_[v1501 * 2u + 30u], i32(v1523.x)));
								let v1525 = (u32((v1524 > (v1523.x ^ 4294967295u))) + vec2u(v1523.y >> 0u, 0u).x);
								if (v1525 != 0u) {
									atomicAdd(&impulse_sums_[v1501 * 2u + 31u], i32(v1525));
								}
								if v1484 {
									atomicMax(&impulse_sums_[v1501 * 2u + 54u], i32(bitcast<u32>((1f / max(v1483, 1e-20f)))));
								}
							}
						}
						let v1526 = stack[0u];
						if (v1427 & (v1526 > 1u)) {
							let v1527 = (max(v1478, 0f) * bitcast<f32>(materials_[v56 + 1u].x));
							let v1528 = v1425 + v1470 * 25u;
							let v1529 = select(v1429, true, v1479);
							let v1530 = (!v1529);
							let v1531 = v1426 * 2u + v1470 * 31u;
							var v1532 = 0u;
							loop {
								let v1533 = v1532;
								let v1534 = v1533 * 2u;
								let v1535 = stack[v1534 * 4u + 1u];
								let v1536 = bitcast<f32>(v1535);
								let v1537 = stack[v1534 * 4u + 2u];
								let v1538 = bitcast<f32>(v1537);
								let v1539 = stack[v1534 * 4u + 3u];
								let v1540 = bitcast<f32>(v1539);
								let v1541 = stack[v1534 * 4u + 4u];
								let v1542 = bitcast<f32>(v1541);
								let v1543 = stack[v1534 * 4u + 5u];
								let v1544 = bitcast<f32>(v1543);
								let v1545 = stack[v1534 * 4u + 6u];
								if (v1545 != 4294967295u) {
									let v1546 = v1425 + v1545 * 25u;
									let v1547 = colliders_[v1546 + 22u];
									if (v1547.w != 4294967295u) {
										var v1548 = v1529;
										if v1530 {
											let v1549 = colliders_[v1528 + 22u];
											var v1550 = true;
											if (v1549.w != 4294967295u) {
												var v1551 = false;
												if (v1549.w != v1547.w) {
													let v1552 = colliders_[v1528 + 22u];
													let v1553 = colliders_[v1546 + 22u];
													v1551 = (!(bitcast<f32>(v1552.z) <= bitcast<f32>(v1553.z)));
												}
												v1550 = v1551;
											}
											v1548 = v1550;
										}
										if v1548 {
											let v1554 = (((v1461 * v1536) + (v1463 * v1538)) + (v1465 * v1540));
											let v1555 = colliders_[v1546 + 23u];
											let v1556 = bitcast<f32>(v1555.z);
											let v1557 = bitcast<f32>(v1555.w);
											let v1558 = colliders_[v1546 + 24u];
											let v1559 = bitcast<f32>(v1558.x);
											let v1560 = colliders_[v1546 + 19u];
											let v1561 = colliders_[v1546 + 20u];
											let v1562 = colliders_[v1546 + 17u];
											let v1563 = colliders_[v1546 + 18u];
											let v1564 = (bitcast<f32>(v1560.w) + (((v1556 * bitcast<f32>(v1562.z)) + (v1557 * bitcast<f32>(v1563.y))) + (v1559 * bitcast<f32>(v1560.x))));
											let v1565 = (bitcast<f32>(v1561.x) + (((v1556 * bitcast<f32>(v1562.w)) + (v1557 * bitcast<f32>(v1563.z))) + (v1559 * bitcast<f32>(v1560.y))));
											let v1566 = (bitcast<f32>(v1561.y) + (((v1556 * bitcast<f32>(v1563.x)) + (v1557 * bitcast<f32>(v1563.w))) + (v1559 * bitcast<f32>(v1560.z))));
											let v1567 = (v1430 + v1542);
											let v1568 = ((v44 - (v1536 * v1567)) - v1564);
											let v1569 = ((v45 - (v1538 * v1567)) - v1565);
											let v1570 = ((v46 - (v1540 * v1567)) - v1566);
											let v1571 = (min(max(((1.25f - ((v1542 * 0.5f) / v36)) * 1.3333334f), 0f), 1f) * (v1544 * (v1431 * ((((v1536 - (v1461 * v1554)) * v1568) + ((v1538 - (v1463 * v1554)) * v1569)) + ((v1540 - (v1465 * v1554)) * v1570)))));
											let v1572 = (min(max(((1.2f - (v1428 * (v1467 - (v1542 * v1554)))) * 2.4999998f), 0f), 1f) * v1571);
											if (!(v1572 == 0f)) {
												let v1573 = (v1471 * (v1469 * v1572));
												let v1574 = v1426 * 2u + v1545 * 31u;
												let v1575 = wide_from_float(min(max(((v1461 * v1573) * 16777216f), (-1e+15f)), 1e+15f));
												let v1576 = u32(atomicAdd(&impulse_sums_[v1574 * 2u + 44u], i32(v1575.x)));
												let v1577 = (u32((v1576 > (v1575.x ^ 4294967295u))) + vec2u(v1575.y >> 0u, 0u).x);
												if (v1577 != 0u) {
													atomicAdd(&impulse_sums_[v1574 * 2u + 45u], i32(v1577));
												}
												let v1578 = wide_from_float(min(max(((v1463 * v1573) * 16777216f), (-1e+15f)), 1e+15f));
												let v1579 = u32(atomicAdd(&impulse_sums_[v1574 * 2u + 46u], i32(v1578.x)));
												let v1580 = (u32((v1579 > (v1578.x ^ 4294967295u))) + vec2u(v1578.y >> 0u, 0u).x);
												if (v1580 != 0u) {
													atomicAdd(&impulse_sums_[v1574 * 2u + 47u], i32(v1580));
												}
												let v1581 = wide_from_float(min(max(((v1465 * v1573) * 16777216f), (-1e+15f)), 1e+15f));
												let v1582 = u32(atomicAdd(&impulse_sums_[v1574 * 2u + 48u], i32(v1581.x)));
												let v1583 = (u32((v1582 > (v1581.x ^ 4294967295u))) + vec2u(v1581.y >> 0u, 0u).x);
												if (v1583 != 0u) {
													atomicAdd(&impulse_sums_[v1574 * 2u + 49u], i32(v1583));
												}
												let v1584 = wide_from_float(min(max((v1573 * 16777216f), (-1e+15f)), 1e+15f));
												let v1585 = u32(atomicAdd(&impulse_sums_[v1574 * 2u + 50u], i32(v1584.x)));
												let v1586 = (u32((v1585 > (v1584.x ^ 4294967295u))) + vec2u(v1584.y >> 0u, 0u).x);
												if (v1586 != 0u) {
													atomicAdd(&impulse_sums_[v1574 * 2u + 51u], i32(v1586));
												}
												let v1587 = (v1564 + (v1568 * 0.6666667f));
												let v1588 = (v1565 + (v1569 * 0.6666667f));
												let v1589 = (v1566 + (v1570 * 0.6666667f));
												let v1590 = (v1527 * v1572);
												let v1591 = (v1461 * v1590);
												let v1592 = (v1463 * v1590);
												let v1593 = (v1465 * v1590);
												let v1594 = colliders_[v1546 + 19u];
												let v1595 = colliders_[v1546 + 20u];
												let v1596 = (v1587 - bitcast<f32>(v1594.w));
												let v1597 = (v1588 - bitcast<f32>(v1595.x));
												let v1598 = (v1589 - bitcast<f32>(v1595.y));
												let v1599 = colliders_[v1546 + 22u];
												let v1600 = (1f / bitcast<f32>(v1599.z));
												let v1601 = (v1600 * ((v1593 * v1597) - (v1592 * v1598)));
												let v1602 = (v1600 * ((v1591 * v1598) - (v1593 * v1596)));
												let v1603 = (((v1592 * v1596) - (v1591 * v1597)) * v1600);
												let v1604 = wide_from_float(min(max((v1591 * 16777216f), (-1e+15f)), 1e+15f));
												let v1605 = u32(atomicAdd(&impulse_sums_[v1574 * 2u + 32u], i32(v1604.x)));
												let v1606 = (u32((v1605 > (v1604.x ^ 4294967295u))) + vec2u(v1604.y >> 0u, 0u).x);
												if (v1606 != 0u) {
													atomicAdd(&impulse_sums_[v1574 * 2u + 33u], i32(v1606));
												}
												let v1607 = wide_from_float(min(max((v1592 * 16777216f), (-1e+15f)), 1e+15f));
												let v1608 = u32(atomicAdd(&impulse_sums_[v1574 * 2u + 34u], i32(v1607.x)));
												let v1609 = (u32((v1608 > (v1607.x ^ 4294967295u))) + vec2u(v1607.y >> 0u, 0u).x);
												if (v1609 != 0u) {
													atomicAdd(&impulse_sums_[v1574 * 2u + 35u], i32(v1609));
												}
												let v1610 = wide_from_float(min(max((v1593 * 16777216f), (-1e+15f)), 1e+15f));
												let v1611 = u32(atomicAdd(&impulse_sums_[v1574 * 2u + 36u], i32(v1610.x)));
												let v1612 = (u32((v1611 > (v1610.x ^ 4294967295u))) + vec2u(v1610.y >> 0u, 0u).x);
												if (v1612 != 0u) {
													atomicAdd(&impulse_sums_[v1574 * 2u + 37u], i32(v1612));
												}
												let v1613 = wide_from_float(min(max((v1601 * 16777216f), (-1e+15f)), 1e+15f));
												let v1614 = u32(atomicAdd(&impulse_sums_[v1574 * 2u + 38u], i32(v1613.x)));
												let v1615 = (u32((v1614 > (v1613.x ^ 4294967295u))) + vec2u(v1613.y >> 0u, 0u).x);
												if (v1615 != 0u) {
													atomicAdd(&impulse_sums_[v1574 * 2u + 39u], i32(v1615));
												}
												let v1616 = wide_from_float(min(max((v1602 * 16777216f), (-1e+15f)), 1e+15f));
												let v1617 = u32(atomicAdd(&impulse_sums_[v1574 * 2u + 40u], i32(v1616.x)));
												let v1618 = (u32((v1617 > (v1616.x ^ 4294967295u))) + vec2u(v1616.y >> 0u, 0u).x);
												if (v1618 != 0u) {
													atomicAdd(&impulse_sums_[v1574 * 2u + 41u], i32(v1618));
												}
												let v1619 = wide_from_float(min(max((v1603 * 16777216f), (-1e+15f)), 1e+15f));
												let v1620 = u32(atomicAdd(&impulse_sums_[v1574 * 2u + 42u], i32(v1619.x)));
												let v1621 = (u32((v1620 > (v1619.x ^ 4294967295u))) + vec2u(v1619.y >> 0u, 0u).x);
												if (v1621 != 0u) {
													atomicAdd(&impulse_sums_[v1574 * 2u + 43u], i32(v1621));
												}
												let v1622 = u32(atomicLoad(&impulse_sums_[v1574 * 2u + 55u]));
												let v1623 = (1f - bitcast<f32>(v1622));
												let v1624 = (v1591 * v1623);
												let v1625 = (v1592 * v1623);
												let v1626 = (v1593 * v1623);
												if v1480 {
													let v1627 = colliders_[v1528 + 22u];
													let v1628 = bitcast<f32>(v1627.z);
													if (!(v1628 == 0f)) {
														if (!(((v1626 * v1626) + ((v1624 * v1624) + (v1625 * v1625))) == 0f)) {
															let v1629 = colliders_[v1528 + 19u];
															let v1630 = colliders_[v1528 + 20u];
															let v1631 = (v1587 - bitcast<f32>(v1629.w));
															let v1632 = (v1588 - bitcast<f32>(v1630.x));
															let v1633 = (v1589 - bitcast<f32>(v1630.y));
															let v1634 = (1f / v1628);
															let v1635 = (v1634 * ((v1625 * v1633) - (v1626 * v1632)));
															let v1636 = (v1634 * ((v1626 * v1631) - (v1624 * v1633)));
															let v1637 = (v1634 * ((v1624 * v1632) - (v1625 * v1631)));
															let v1638 = wide_from_float(min(max((v1624 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1639 = u32(atomicAdd(&impulse_sums_[v1531 * 2u], i32(v1638.x)));
															let v1640 = (u32((v1639 > (v1638.x ^ 4294967295u))) + vec2u(v1638.y >> 0u, 0u).x);
															if (v1640 != 0u) {
																atomicAdd(&impulse_sums_[v1531 * 2u + 1u], i32(v1640));
															}
															let v1641 = wide_from_float(min(max((v1625 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1642 = u32(atomicAdd(&impulse_sums_[v1531 * 2u + 2u], i32(v1641.x)));
															let v1643 = (u32((v1642 > (v1641.x ^ 4294967295u))) + vec2u(v1641.y >> 0u, 0u).x);
															if (v1643 != 0u) {
																atomicAdd(&impulse_sums_[v1531 * 2u + 3u], i32(v1643));
															}
															let v1644 = wide_from_float(min(max((v1626 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1645 = u32(atomicAdd(&impulse_sums_[v1531 * 2u + 4u], i32(v1644.x)));
															let v1646 = (u32((v1645 > (v1644.x ^ 4294967295u))) + vec2u(v1644.y >> 0u, 0u).x);
															if (v1646 != 0u) {
																atomicAdd(&impulse_sums_[v1531 * 2u + 5u], i32(v1646));
															}
															let v1647 = wide_from_float(min(max((v1635 * 16777216f), (-1e+15f)), 1e+15f));
															let v1648 = u32(atomicAdd(&impulse_sums_[v1531 * 2u + 6u], i32(v1647.x)));
															let v1649 = (u32((v1648 > (v1647.x ^ 4294967295u))) + vec2u(v1647.y >> 0u, 0u).x);
															if (v1649 != 0u) {
																atomicAdd(&impulse_sums_[v1531 * 2u + 7u], i32(v1649));
															}
															let v1650 = wide_from_float(min(max((v1636 * 16777216f), (-1e+15f)), 1e+15f));
															let v1651 = u32(atomicAdd(&impulse_sums_[v1531 * 2u + 8u], i32(v1650.x)));
															let v1652 = (u32((v1651 > (v1650.x ^ 4294967295u))) + vec2u(v1650.y >> 0u, 0u).x);
															if (v1652 != 0u) {
																atomicAdd(&impulse_sums_[v1531 * 2u + 9u], i32(v1652));
															}
															let v1653 = wide_from_float(min(max((v1637 * 16777216f), (-1e+15f)), 1e+15f));
															let v1654 = u32(atomicAdd(&impulse_sums_[v1531 * 2u + 10u], i32(v1653.x)));
															let v1655 = (u32((v1654 > (v1653.x ^ 4294967295u))) + vec2u(v1653.y >> 0u, 0u).x);
															if (v1655 != 0u) {
																atomicAdd(&impulse_sums_[v1531 * 2u + 11u], i32(v1655));
															}
														}
													}
												}
											}
										}
									}
								}
								let v1656 = (v1533 + 1u);
								let v1657 = stack[0u];
								if (v1656 >= v1657) {
									break;
								}
								else {
									v1532 = v1656;
									continue;
								}
							}
						}
						var v1658 = v1442;
						var v1659 = v1443;
						var v1660 = v1444;
						if v1480 {
							let v1661 = v1425 + v1470 * 25u;
							let v1662 = colliders_[v1661 + 20u];
							let v1663 = colliders_[v1661 + 21u];
							let v1664 = bitcast<f32>(v1663.y);
							let v1665 = bitcast<f32>(v1663.z);
							let v1666 = bitcast<f32>(v1663.w);
							let v1667 = colliders_[v1661 + 19u];
							let v1668 = (v44 - bitcast<f32>(v1667.w));
							let v1669 = (v45 - bitcast<f32>(v1662.x));
							let v1670 = (v46 - bitcast<f32>(v1662.y));
							v1658 = (bitcast<f32>(v1662.z) + ((v1665 * v1670) - (v1666 * v1669)));
							v1659 = (bitcast<f32>(v1662.w) + ((v1666 * v1668) - (v1664 * v1670)));
							v1660 = (bitcast<f32>(v1663.x) + ((v1664 * v1669) - (v1665 * v1668)));
						}
						let v1671 = (v52 - v1658);
						let v1672 = (v53 - v1659);
						let v1673 = (v54 - v1660);
						var v1674 = (-1f);
						if v1480 {
							let v1675 = v1425 + v1470 * 25u;
							let v1676 = colliders_[v1675 + 22u];
							v1674 = bitcast<f32>(v1676.x);
						}
						let v1677 = (((v1461 * v1671) + (v1463 * v1672)) + (v1465 * v1673));
						var v1678 = f32();
						var v1679 = f32();
						var v1680 = f32();
						var v1681 = true;
						if (!(v1674 < 0f)) {
							let v1682 = ((v1671 - (v1461 * v1677)) * 0.3f);
							let v1683 = ((v1672 - (v1463 * v1677)) * 0.3f);
							let v1684 = ((v1673 - (v1465 * v1677)) * 0.3f);
							let v1685 = (max(v1478, 0f) * v1674);
							let v1686 = ((v1684 * v1684) + ((v1682 * v1682) + (v1683 * v1683)));
							var v1687 = v1684;
							var v1688 = v1683;
							var v1689 = v1682;
							if (v1686 > (v1685 * v1685)) {
								let v1690 = (v1685 * inverseSqrt(v1686));
								v1687 = (v1684 * v1690);
								v1688 = (v1683 * v1690);
								v1689 = (v1682 * v1690);
							}
							v1678 = v1687;
							v1679 = v1688;
							v1680 = v1689;
							v1681 = false;
						}
						var v1691 = v1680;
						var v1692 = v1679;
						var v1693 = v1678;
						if v1681 {
							let v1694 = min(((v323 * ((v1469 * v1471) * (v1445 + (sqrt((((v1671 * v1671) + (v1672 * v1672)) + (v1673 * v1673))) * 0.003f)))) / v37), 0.3f);
							v1691 = (v1671 * v1694);
							v1692 = (v1672 * v1694);
							v1693 = (v1673 * v1694);
						}
						var v1695 = 0f;
						if v1480 {
							let v1696 = v1425 + v1470 * 25u;
							let v1697 = colliders_[v1696 + 22u];
							v1695 = select(v1471, 0f, (v1697.w == 4294967295u));
						}
						let v1698 = (v1677 * (v1695 * (-0.02f)));
						let v1699 = ((v1461 * v1698) - v1691);
						let v1700 = ((v1463 * v1698) - v1692);
						let v1701 = ((v1465 * v1698) - v1693);
						let v1702 = (v1473 + v1699);
						let v1703 = (v1474 + v1700);
						let v1704 = (v1475 + v1701);
						let v1705 = bitcast<f32>(materials_[v56 + 1u].x);
						let v1706 = (v1705 * ((v1461 * v1478) + v1699));
						let v1707 = (v1705 * ((v1463 * v1478) + v1700));
						let v1708 = (v1705 * ((v1465 * v1478) + v1701));
						if v1480 {
							let v1709 = v1425 + v1470 * 25u;
							let v1710 = colliders_[v1709 + 22u];
							let v1711 = bitcast<f32>(v1710.z);
							if (!(v1711 == 0f)) {
								if (!(((v1708 * v1708) + ((v1706 * v1706) + (v1707 * v1707))) == 0f)) {
									let v1712 = colliders_[v1709 + 19u];
									let v1713 = colliders_[v1709 + 20u];
									let v1714 = (v44 - bitcast<f32>(v1712.w));
									let v1715 = (v45 - bitcast<f32>(v1713.x));
									let v1716 = (v46 - bitcast<f32>(v1713.y));
									let v1717 = (1f / v1711);
									let v1718 = (v1717 * ((v1707 * v1716) - (v1708 * v1715)));
									let v1719 = (v1717 * ((v1708 * v1714) - (v1706 * v1716)));
									let v1720 = (v1717 * ((v1706 * v1715) - (v1707 * v1714)));
									let v1721 = v1426 * 2u + v1470 * 31u;
									let v1722 = wide_from_float(min(max((v1706 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1723 = u32(atomicAdd(&impulse_sums_[v1721 * 2u], i32(v1722.x)));
									let v1724 = (u32((v1723 > (v1722.x ^ 4294967295u))) + vec2u(v1722.y >> 0u, 0u).x);
									if (v1724 != 0u) {
										atomicAdd(&impulse_sums_[v1721 * 2u + 1u], i32(v1724));
									}
									let v1725 = wide_from_float(min(max((v1707 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1726 = u32(atomicAdd(&impulse_sums_[v1721 * 2u + 2u], i32(v1725.x)));
									let v1727 = (u32((v1726 > (v1725.x ^ 4294967295u))) + vec2u(v1725.y >> 0u, 0u).x);
									if (v1727 != 0u) {
										atomicAdd(&impulse_sums_[v1721 * 2u + 3u], i32(v1727));
									}
									let v1728 = wide_from_float(min(max((v1708 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1729 = u32(atomicAdd(&impulse_sums_[v1721 * 2u + 4u], i32(v1728.x)));
									let v1730 = (u32((v1729 > (v1728.x ^ 4294967295u))) + vec2u(v1728.y >> 0u, 0u).x);
									if (v1730 != 0u) {
										atomicAdd(&impulse_sums_[v1721 * 2u + 5u], i32(v1730));
									}
									let v1731 = wide_from_float(min(max((v1718 * 16777216f), (-1e+15f)), 1e+15f));
									let v1732 = u32(atomicAdd(&impulse_sums_[v1721 * 2u + 6u], i32(v1731.x)));
									let v1733 = (u32((v1732 > (v1731.x ^ 4294967295u))) + vec2u(v1731.y >> 0u, 0u).x);
									if (v1733 != 0u) {
										atomicAdd(&impulse_sums_[v1721 * 2u + 7u], i32(v1733));
									}
									let v1734 = wide_from_float(min(max((v1719 * 16777216f), (-1e+15f)), 1e+15f));
									let v1735 = u32(atomicAdd(&impulse_sums_[v1721 * 2u + 8u], i32(v1734.x)));
									let v1736 = (u32((v1735 > (v1734.x ^ 4294967295u))) + vec2u(v1734.y >> 0u, 0u).x);
									if (v1736 != 0u) {
										atomicAdd(&impulse_sums_[v1721 * 2u + 9u], i32(v1736));
									}
									let v1737 = wide_from_float(min(max((v1720 * 16777216f), (-1e+15f)), 1e+15f));
									let v1738 = u32(atomicAdd(&impulse_sums_[v1721 * 2u + 10u], i32(v1737.x)));
									let v1739 = (u32((v1738 > (v1737.x ^ 4294967295u))) + vec2u(v1737.y >> 0u, 0u).x);
									if (v1739 != 0u) {
										atomicAdd(&impulse_sums_[v1721 * 2u + 11u], i32(v1739));
									}
								}
							}
						}
						if (v1695 > 0f) {
							let v1740 = (v1695 * bitcast<f32>(materials_[v56 + 1u].x));
							let v1741 = v1425 + v1470 * 25u;
							let v1742 = colliders_[v1741 + 22u];
							if (v1742.w != 4294967295u) {
								let v1743 = v1446 * 2u + v1742.w * 77u;
								let v1744 = bodies_[v1743 + 4u];
								let v1745 = bodies_[v1743 + 5u];
								let v1746 = (v44 - bitcast<f32>(v1744.y));
								let v1747 = (v45 - bitcast<f32>(v1745.x));
								let v1748 = (v46 - bitcast<f32>(v1745.y));
								let v1749 = ((v1465 * v1747) - (v1463 * v1748));
								let v1750 = ((v1461 * v1748) - (v1465 * v1746));
								let v1751 = ((v1463 * v1746) - (v1461 * v1747));
								let v1752 = bodies_[v1743 + 66u];
								let v1753 = bodies_[v1743 + 67u];
								let v1754 = bodies_[v1743 + 68u];
								let v1755 = bodies_[v1743 + 69u];
								let v1756 = bodies_[v1743 + 70u];
								let v1757 = ((v1749 * (((bitcast<f32>(v1752.y) * v1749) + (v1750 * bitcast<f32>(v1754.x))) + (v1751 * bitcast<f32>(v1755.y)))) + (v1750 * (((bitcast<f32>(v1753.x) * v1749) + (v1750 * bitcast<f32>(v1754.y))) + (v1751 * bitcast<f32>(v1756.x)))));
								let v1758 = v1426 * 2u + v1470 * 31u;
								let v1759 = ((v1740 * (bitcast<f32>(v1752.x) + (v1757 + (v1751 * (((v1749 * bitcast<f32>(v1753.y)) + (v1750 * bitcast<f32>(v1755.x))) + (v1751 * bitcast<f32>(v1756.y))))))) * 16777216f);
								let v1760 = wide_from_float(min(max(v1759, (-1e+15f)), 1e+15f));
								let v1761 = u32(atomicAdd(&impulse_sums_[v1758 * 2u + 12u], i32(v1760.x)));
								let v1762 = (u32((v1761 > (v1760.x ^ 4294967295u))) + vec2u(v1760.y >> 0u, 0u).x);
								if (v1762 != 0u) {
									atomicAdd(&impulse_sums_[v1758 * 2u + 13u], i32(v1762));
								}
								let v1763 = wide_from_float(min(max((v1740 * 16777216f), (-1e+15f)), 1e+15f));
								let v1764 = u32(atomicAdd(&impulse_sums_[v1758 * 2u + 14u], i32(v1763.x)));
								let v1765 = (u32((v1764 > (v1763.x ^ 4294967295u))) + vec2u(v1763.y >> 0u, 0u).x);
								if (v1765 != 0u) {
									atomicAdd(&impulse_sums_[v1758 * 2u + 15u], i32(v1765));
								}
							}
						}
						let v1766 = (v1455 + 1u);
						let v1767 = stack[0u];
						if (v1766 >= v1767) {
							v1451 = v1767;
							v1452 = v1702;
							v1453 = v1703;
							v1454 = v1704;
							break;
						}
						else {
							v1447 = v1766;
							v1448 = v1704;
							v1449 = v1703;
							v1450 = v1702;
							continue;
						}
					}
					v1415 = v1454;
					v1416 = v1453;
					v1417 = v1452;
					v1418 = v1451;
				}
				let v1768 = (v52 + (v325 + v1417));
				let v1769 = (v53 + (v326 + v1416));
				let v1770 = (v54 + (v327 + v1415));
				var v1771 = v1770;
				var v1772 = v1769;
				var v1773 = v1768;
				var v1774 = v1418;
				if v376 {
					let v1775 = contacts_[v315 + 1u];
					let v1776 = bitcast<f32>(v1775.x);
					let v1777 = bitcast<f32>(v1775.y);
					let v1778 = bitcast<f32>(v1775.z);
					let v1779 = contacts_[v315];
					let v1780 = (((v1776 * bitcast<f32>(v1779.x)) + (v1777 * bitcast<f32>(v1779.y))) + (v1778 * bitcast<f32>(v1779.z)));
					var v1781 = v1418;
					var v1782 = v1768;
					var v1783 = v1769;
					var v1784 = v1770;
					if (v1780 < 0f) {
						let v1785 = (((v1776 * v1776) + (v1777 * v1777)) + (v1778 * v1778));
						var v1786 = v1770;
						var v1787 = v1769;
						var v1788 = v1768;
						var v1789 = v1418;
						if ((v1780 * v1780) > (v1785 * 0.85f)) {
							let v1790 = bitcast<f32>(materials_[v56 + 1u].x);
							let v1791 = (min(max((((v37 * v1785) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
							let v1792 = contacts_[v315 + 1u];
							let v1793 = signature_[12u].z;
							let v1794 = v1793 + v1792.w * 25u;
							let v1795 = colliders_[v1794 + 20u];
							let v1796 = colliders_[v1794 + 21u];
							let v1797 = bitcast<f32>(v1796.y);
							let v1798 = bitcast<f32>(v1796.z);
							let v1799 = bitcast<f32>(v1796.w);
							let v1800 = colliders_[v1794 + 19u];
							let v1801 = (v44 - bitcast<f32>(v1800.w));
							let v1802 = (v45 - bitcast<f32>(v1795.x));
							let v1803 = (v46 - bitcast<f32>(v1795.y));
							let v1804 = (v1791 * ((bitcast<f32>(v1795.z) + ((v1798 * v1803) - (v1799 * v1802))) - v1768));
							let v1805 = (v1791 * ((bitcast<f32>(v1795.w) + ((v1799 * v1801) - (v1797 * v1803))) - v1769));
							let v1806 = (v1791 * ((bitcast<f32>(v1796.x) + ((v1797 * v1802) - (v1798 * v1801))) - v1770));
							let v1807 = (v1790 * v1804);
							let v1808 = (v1790 * v1805);
							let v1809 = (v1790 * v1806);
							let v1810 = colliders_[v1794 + 22u];
							let v1811 = bitcast<f32>(v1810.z);
							if (!(v1811 == 0f)) {
								if (!(((v1809 * v1809) + ((v1807 * v1807) + (v1808 * v1808))) == 0f)) {
									let v1812 = (1f / v1811);
									let v1813 = (v1812 * ((v1803 * v1808) - (v1802 * v1809)));
									let v1814 = (v1812 * ((v1801 * v1809) - (v1803 * v1807)));
									let v1815 = (v1812 * ((v1802 * v1807) - (v1801 * v1808)));
									let v1816 = signature_[14u].z;
									let v1817 = v1816 * 2u + v1792.w * 31u;
									let v1818 = wide_from_float(min(max((v1807 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1819 = u32(atomicAdd(&impulse_sums_[v1817 * 2u], i32(v1818.x)));
									let v1820 = (u32((v1819 > (v1818.x ^ 4294967295u))) + vec2u(v1818.y >> 0u, 0u).x);
									if (v1820 != 0u) {
										atomicAdd(&impulse_sums_[v1817 * 2u + 1u], i32(v1820));
									}
									let v1821 = wide_from_float(min(max((v1808 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1822 = u32(atomicAdd(&impulse_sums_[v1817 * 2u + 2u], i32(v1821.x)));
									let v1823 = (u32((v1822 > (v1821.x ^ 4294967295u))) + vec2u(v1821.y >> 0u, 0u).x);
									if (v1823 != 0u) {
										atomicAdd(&impulse_sums_[v1817 * 2u + 3u], i32(v1823));
									}
									let v1824 = wide_from_float(min(max((v1809 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1825 = u32(atomicAdd(&impulse_sums_[v1817 * 2u + 4u], i32(v1824.x)));
									let v1826 = (u32((v1825 > (v1824.x ^ 4294967295u))) + vec2u(v1824.y >> 0u, 0u).x);
									if (v1826 != 0u) {
										atomicAdd(&impulse_sums_[v1817 * 2u + 5u], i32(v1826));
									}
									let v1827 = wide_from_float(min(max((v1813 * 16777216f), (-1e+15f)), 1e+15f));
									let v1828 = u32(atomicAdd(&impulse_sums_[v1817 * 2u + 6u], i32(v1827.x)));
									let v1829 = (u32((v1828 > (v1827.x ^ 4294967295u))) + vec2u(v1827.y >> 0u, 0u).x);
									if (v1829 != 0u) {
										atomicAdd(&impulse_sums_[v1817 * 2u + 7u], i32(v1829));
									}
									let v1830 = wide_from_float(min(max((v1814 * 16777216f), (-1e+15f)), 1e+15f));
									let v1831 = u32(atomicAdd(&impulse_sums_[v1817 * 2u + 8u], i32(v1830.x)));
									let v1832 = (u32((v1831 > (v1830.x ^ 4294967295u))) + vec2u(v1830.y >> 0u, 0u).x);
									if (v1832 != 0u) {
										atomicAdd(&impulse_sums_[v1817 * 2u + 9u], i32(v1832));
									}
									let v1833 = wide_from_float(min(max((v1815 * 16777216f), (-1e+15f)), 1e+15f));
									let v1834 = u32(atomicAdd(&impulse_sums_[v1817 * 2u + 10u], i32(v1833.x)));
									let v1835 = (u32((v1834 > (v1833.x ^ 4294967295u))) + vec2u(v1833.y >> 0u, 0u).x);
									if (v1835 != 0u) {
										atomicAdd(&impulse_sums_[v1817 * 2u + 11u], i32(v1835));
									}
								}
							}
							let v1836 = stack[0u];
							v1786 = (v1770 + v1806);
							v1787 = (v1769 + v1805);
							v1788 = (v1768 + v1804);
							v1789 = v1836;
						}
						v1781 = v1789;
						v1782 = v1788;
						v1783 = v1787;
						v1784 = v1786;
					}
					var v1837 = v1784;
					var v1838 = v1783;
					var v1839 = v1782;
					var v1840 = v1781;
					if (v1781 > 1u) {
						let v1841 = (v36 * 2.4f);
						var v1842 = 1u;
						var v1843 = false;
						var v1844 = bool();
						loop {
							let v1845 = v1842;
							let v1846 = v1843;
							let v1847 = v1845 * 2u;
							let v1848 = stack[v1847 * 4u + 1u];
							let v1849 = bitcast<f32>(v1848);
							let v1850 = stack[v1847 * 4u + 2u];
							let v1851 = bitcast<f32>(v1850);
							let v1852 = stack[v1847 * 4u + 3u];
							let v1853 = bitcast<f32>(v1852);
							let v1854 = stack[v1847 * 4u + 6u];
							var v1855 = 0u;
							var v1856 = v1846;
							var v1857 = bool();
							loop {
								let v1858 = v1855;
								let v1859 = v1856;
								let v1860 = v1858 * 2u;
								let v1861 = stack[v1860 * 4u + 1u];
								let v1862 = stack[v1860 * 4u + 2u];
								let v1863 = stack[v1860 * 4u + 3u];
								let v1864 = (((v1849 * bitcast<f32>(v1861)) + (v1851 * bitcast<f32>(v1862))) + (v1853 * bitcast<f32>(v1863)));
								var v1865 = true;
								if (v1864 <= (-0.999f)) {
									let v1866 = stack[v1847 * 4u + 4u];
									let v1867 = stack[v1860 * 4u + 4u];
									v1865 = (!((bitcast<f32>(v1866) + bitcast<f32>(v1867)) > v1841));
								}
								let v1868 = stack[v1860 * 4u + 6u];
								var v1869 = bool();
								var v1870 = true;
								if (v1854 != v1868) {
									let v1871 = stack[v1847 * 4u + 7u];
									let v1872 = stack[v1860 * 4u + 7u];
									v1869 = select(((abs(v1864) > 0.1f) & v1865), true, select(((((v1872 >> 0u) & 255u) & 1u) != 0u), true, ((((v1871 >> 0u) & 255u) & 1u) != 0u)));
									v1870 = false;
								}
								var v1873 = v1869;
								if v1870 {
									let v1874 = stack[v1847 * 4u + 7u];
									let v1875 = stack[v1860 * 4u + 7u];
									v1873 = (!select(((((v1875 >> 8u) & 255u) & 1u) != 0u), true, select(((((v1874 >> 8u) & 255u) & 1u) != 0u), true, (!(v1864 > 0.1f)))));
								}
								let v1876 = (v1859 | v1873);
								let v1877 = (v1858 + 1u);
								if (v1877 == v1845) {
									v1857 = v1876;
									break;
								}
								else {
									v1855 = v1877;
									v1856 = v1876;
									continue;
								}
							}
							let v1878 = (v1845 + 1u);
							if (v1878 == v1781) {
								v1844 = v1857;
								break;
							}
							else {
								v1842 = v1878;
								v1843 = v1857;
								continue;
							}
						}
						var v1879 = v1784;
						var v1880 = v1783;
						var v1881 = v1782;
						var v1882 = v1781;
						if v1844 {
							let v1883 = bitcast<f32>(materials_[v56 + 1u].x);
							let v1884 = stack[6u];
							var v1885 = f32();
							var v1886 = f32();
							var v1887 = f32();
							var v1888 = u32();
							var v1889 = f32();
							var v1890 = f32();
							var v1891 = f32();
							var v1892 = true;
							if (v1884 != 4294967295u) {
								let v1893 = signature_[12u].z;
								let v1894 = v1893 + v1884 * 25u;
								let v1895 = colliders_[v1894 + 20u];
								let v1896 = colliders_[v1894 + 21u];
								let v1897 = bitcast<f32>(v1896.y);
								let v1898 = bitcast<f32>(v1896.z);
								let v1899 = bitcast<f32>(v1896.w);
								let v1900 = colliders_[v1894 + 19u];
								let v1901 = (v44 - bitcast<f32>(v1900.w));
								let v1902 = (v45 - bitcast<f32>(v1895.x));
								let v1903 = (v46 - bitcast<f32>(v1895.y));
								let v1904 = bitcast<f32>(signature_[5u].y);
								let v1905 = bitcast<f32>(signature_[5u].z);
								let v1906 = bitcast<f32>(signature_[5u].w);
								let v1907 = bitcast<f32>(signature_[6u].x);
								let v1908 = bitcast<f32>(signature_[6u].y);
								let v1909 = bitcast<f32>(signature_[6u].z);
								let v1910 = (v323 + bitcast<f32>(signature_[1u].y));
								let v1911 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1904 * v1910));
								let v1912 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1905 * v1910));
								let v1913 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1906 * v1910));
								v1885 = (bitcast<f32>(v1896.x) + ((v1897 * v1902) - (v1898 * v1901)));
								v1886 = (bitcast<f32>(v1895.w) + ((v1899 * v1901) - (v1897 * v1903)));
								v1887 = (bitcast<f32>(v1895.z) + ((v1898 * v1903) - (v1899 * v1902)));
								v1888 = v1893;
								v1889 = (v1904 + ((v1908 * v1913) - (v1912 * v1909)));
								v1890 = (v1905 + ((v1911 * v1909) - (v1907 * v1913)));
								v1891 = (v1906 + ((v1907 * v1912) - (v1908 * v1911)));
								v1892 = false;
							}
							var v1914 = v1891;
							var v1915 = v1890;
							var v1916 = v1889;
							var v1917 = v1888;
							var v1918 = v1887;
							var v1919 = v1886;
							var v1920 = v1885;
							if v1892 {
								let v1921 = bitcast<f32>(signature_[5u].y);
								let v1922 = bitcast<f32>(signature_[5u].z);
								let v1923 = bitcast<f32>(signature_[5u].w);
								let v1924 = (v323 + bitcast<f32>(signature_[1u].y));
								let v1925 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1921 * v1924));
								let v1926 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1922 * v1924));
								let v1927 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1923 * v1924));
								let v1928 = bitcast<f32>(signature_[6u].x);
								let v1929 = bitcast<f32>(signature_[6u].y);
								let v1930 = bitcast<f32>(signature_[6u].z);
								let v1931 = (v1921 + ((v1929 * v1927) - (v1926 * v1930)));
								let v1932 = (v1922 + ((v1925 * v1930) - (v1928 * v1927)));
								let v1933 = (v1923 + ((v1928 * v1926) - (v1929 * v1925)));
								let v1934 = signature_[12u].z;
								v1914 = v1933;
								v1915 = v1932;
								v1916 = v1931;
								v1917 = v1934;
								v1918 = v1931;
								v1919 = v1932;
								v1920 = v1933;
							}
							let v1935 = (v1782 - v1918);
							let v1936 = (v1783 - v1919);
							let v1937 = (v1784 - v1920);
							var v1938 = 0u;
							var v1939 = sqrt((((v1935 * v1935) + (v1936 * v1936)) + (v1937 * v1937)));
							var v1940 = f32();
							loop {
								let v1941 = v1938;
								let v1942 = v1939;
								let v1943 = v1941 * 2u;
								let v1944 = stack[v1943 * 4u + 6u];
								var v1945 = v1916;
								var v1946 = v1915;
								var v1947 = v1914;
								if (v1944 != 4294967295u) {
									let v1948 = v1917 + v1944 * 25u;
									let v1949 = colliders_[v1948 + 20u];
									let v1950 = colliders_[v1948 + 21u];
									let v1951 = bitcast<f32>(v1950.y);
									let v1952 = bitcast<f32>(v1950.z);
									let v1953 = bitcast<f32>(v1950.w);
									let v1954 = colliders_[v1948 + 19u];
									let v1955 = (v44 - bitcast<f32>(v1954.w));
									let v1956 = (v45 - bitcast<f32>(v1949.x));
									let v1957 = (v46 - bitcast<f32>(v1949.y));
									v1945 = (bitcast<f32>(v1949.z) + ((v1952 * v1957) - (v1953 * v1956)));
									v1946 = (bitcast<f32>(v1949.w) + ((v1953 * v1955) - (v1951 * v1957)));
									v1947 = (bitcast<f32>(v1950.x) + ((v1951 * v1956) - (v1952 * v1955)));
								}
								let v1958 = (v1945 - v1918);
								let v1959 = (v1946 - v1919);
								let v1960 = (v1947 - v1920);
								let v1961 = max((sqrt((((v1958 * v1958) + (v1959 * v1959)) + (v1960 * v1960))) * 1e+02f), v1942);
								let v1962 = (v1941 + 1u);
								if (v1962 == v1781) {
									v1940 = v1961;
									break;
								}
								else {
									v1938 = v1962;
									v1939 = v1961;
									continue;
								}
							}
							let v1963 = ((v40 * 0.3f) * sqrt((abs(v48) / v1883)));
							var v1964 = v1784;
							var v1965 = v1783;
							var v1966 = v1782;
							var v1967 = v1781;
							if (!(v1940 >= v1963)) {
								let v1968 = (((1f - (v1940 / v1963)) * 0.5f) / f32(v1781));
								let v1969 = (v1883 * v1968);
								let v1970 = wide_from_float(min(max((v1969 * 16777216f), (-1e+15f)), 1e+15f));
								let v1971 = (v1970.x ^ 4294967295u);
								let v1972 = vec2u(v1970.y >> 0u, 0u).x;
								let v1973 = signature_[14u].z;
								let v1974 = signature_[13u].z;
								var v1975 = 0u;
								var v1976 = v1784;
								var v1977 = v1783;
								var v1978 = v1782;
								var v1979 = u32();
								var v1980 = f32();
								var v1981 = f32();
								var v1982 = f32();
								loop {
									let v1983 = v1975;
									let v1984 = v1976;
									let v1985 = v1977;
									let v1986 = v1978;
									let v1987 = v1983 * 2u;
									let v1988 = stack[v1987 * 4u + 6u];
									let v1989 = (v1988 != 4294967295u);
									var v1990 = v1916;
									var v1991 = v1915;
									var v1992 = v1914;
									if v1989 {
										let v1993 = v1917 + v1988 * 25u;
										let v1994 = colliders_[v1993 + 20u];
										let v1995 = colliders_[v1993 + 21u];
										let v1996 = bitcast<f32>(v1995.y);
										let v1997 = bitcast<f32>(v1995.z);
										let v1998 = bitcast<f32>(v1995.w);
										let v1999 = colliders_[v1993 + 19u];
										let v2000 = (v44 - bitcast<f32>(v1999.w));
										let v2001 = (v45 - bitcast<f32>(v1994.x));
										let v2002 = (v46 - bitcast<f32>(v1994.y));
										v1990 = (bitcast<f32>(v1994.z) + ((v1997 * v2002) - (v1998 * v2001)));
										v1991 = (bitcast<f32>(v1994.w) + ((v1998 * v2000) - (v1996 * v2002)));
										v1992 = (bitcast<f32>(v1995.x) + ((v1996 * v2001) - (v1997 * v2000)));
									}
									let v2003 = (v1968 * (v1990 - v1782));
									let v2004 = (v1968 * (v1991 - v1783));
									let v2005 = (v1968 * (v1992 - v1784));
									let v2006 = (v1986 + v2003);
									let v2007 = (v1985 + v2004);
									let v2008 = (v1984 + v2005);
									let v2009 = (v1883 * v2003);
									let v2010 = (v1883 * v2004);
									let v2011 = (v1883 * v2005);
									if v1989 {
										let v2012 = v1917 + v1988 * 25u;
										let v2013 = colliders_[v2012 + 22u];
										let v2014 = bitcast<f32>(v2013.z);
										if (!(v2014 == 0f)) {
											if (!((((v2009 * v2009) + (v2010 * v2010)) + (v2011 * v2011)) == 0f)) {
												let v2015 = colliders_[v2012 + 19u];
												let v2016 = colliders_[v2012 + 20u];
												let v2017 = (v44 - bitcast<f32>(v2015.w));
												let v2018 = (v45 - bitcast<f32>(v2016.x));
												let v2019 = (v46 - bitcast<f32>(v2016.y));
												let v2020 = (1f / v2014);
												let v2021 = (v2020 * ((v2010 * v2019) - (v2011 * v2018)));
												let v2022 = (v2020 * ((v2011 * v2017) - (v2009 * v2019)));
												let v2023 = (v2020 * ((v2009 * v2018) - (v2010 * v2017)));
												let v2024 = v1973 * 2u + v1988 * 31u;
												let v2025 = wide_from_float(min(max((v2009 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2026 = u32(atomicAdd(&impulse_sums_[v2024 * 2u], i32(v2025.x)));
												let v2027 = (u32((v2026 > (v2025.x ^ 4294967295u))) + vec2u(v2025.y >> 0u, 0u).x);
												if (v2027 != 0u) {
													atomicAdd(&impulse_sums_[v2024 * 2u + 1u], i32(v2027));
												}
												let v2028 = wide_from_float(min(max((v2010 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2029 = u32(atomicAdd(&impulse_sums_[v2024 * 2u + 2u], i32(v2028.x)));
												let v2030 = (u32((v2029 > (v2028.x ^ 4294967295u))) + vec2u(v2028.y >> 0u, 0u).x);
												if (v2030 != 0u) {
													atomicAdd(&impulse_sums_[v2024 * 2u + 3u], i32(v2030));
												}
												let v2031 = wide_from_float(min(max((v2011 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2032 = u32(atomicAdd(&impulse_sums_[v2024 * 2u + 4u], i32(v2031.x)));
												let v2033 = (u32((v2032 > (v2031.x ^ 4294967295u))) + vec2u(v2031.y >> 0u, 0u).x);
												if (v2033 != 0u) {
													atomicAdd(&impulse_sums_[v2024 * 2u + 5u], i32(v2033));
												}
												let v2034 = wide_from_float(min(max((v2021 * 16777216f), (-1e+15f)), 1e+15f));
												let v2035 = u32(atomicAdd(&impulse_sums_[v2024 * 2u + 6u], i32(v2034.x)));
												let v2036 = (u32((v2035 > (v2034.x ^ 4294967295u))) + vec2u(v2034.y >> 0u, 0u).x);
												if (v2036 != 0u) {
													atomicAdd(&impulse_sums_[v2024 * 2u + 7u], i32(v2036));
												}
												let v2037 = wide_from_float(min(max((v2022 * 16777216f), (-1e+15f)), 1e+15f));
												let v2038 = u32(atomicAdd(&impulse_sums_[v2024 * 2u + 8u], i32(v2037.x)));
												let v2039 = (u32((v2038 > (v2037.x ^ 4294967295u))) + vec2u(v2037.y >> 0u, 0u).x);
												if (v2039 != 0u) {
													atomicAdd(&impulse_sums_[v2024 * 2u + 9u], i32(v2039));
												}
												let v2040 = wide_from_float(min(max((v2023 * 16777216f), (-1e+15f)), 1e+15f));
												let v2041 = u32(atomicAdd(&impulse_sums_[v2024 * 2u + 10u], i32(v2040.x)));
												let v2042 = (u32((v2041 > (v2040.x ^ 4294967295u))) + vec2u(v2040.y >> 0u, 0u).x);
												if (v2042 != 0u) {
													atomicAdd(&impulse_sums_[v2024 * 2u + 11u], i32(v2042));
												}
											}
										}
										let v2043 = colliders_[v2012 + 22u];
										if (v2043.w != 4294967295u) {
											let v2044 = v1974 * 2u + v2043.w * 77u;
											let v2045 = bodies_[v2044 + 4u];
											let v2046 = bodies_[v2044 + 5u];
											let v2047 = (v44 - bitcast<f32>(v2045.y));
											let v2048 = (v45 - bitcast<f32>(v2046.x));
											let v2049 = (v46 - bitcast<f32>(v2046.y));
											let v2050 = bodies_[v2044 + 66u];
											let v2051 = (v2048 * 0f);
											let v2052 = (v2049 * 0f);
											let v2053 = (v2051 - v2052);
											let v2054 = (v2047 * 0f);
											let v2055 = (v2049 - v2054);
											let v2056 = (v2054 - v2048);
											let v2057 = bitcast<f32>(v2050.y);
											let v2058 = bodies_[v2044 + 67u];
											let v2059 = bitcast<f32>(v2058.x);
											let v2060 = bitcast<f32>(v2058.y);
											let v2061 = bodies_[v2044 + 68u];
											let v2062 = bitcast<f32>(v2061.x);
											let v2063 = bitcast<f32>(v2061.y);
											let v2064 = bodies_[v2044 + 69u];
											let v2065 = bitcast<f32>(v2064.x);
											let v2066 = bitcast<f32>(v2064.y);
											let v2067 = bodies_[v2044 + 70u];
											let v2068 = bitcast<f32>(v2067.x);
											let v2069 = bitcast<f32>(v2067.y);
											let v2070 = (((v2053 * (((v2057 * v2053) + (v2055 * v2062)) + (v2056 * v2066))) + (v2055 * (((v2059 * v2053) + (v2055 * v2063)) + (v2056 * v2068)))) + (v2056 * (((v2053 * v2060) + (v2055 * v2065)) + (v2056 * v2069))));
											let v2071 = (v2051 - v2049);
											let v2072 = (v2052 - v2054);
											let v2073 = (v2047 - v2051);
											let v2074 = (((v2071 * (((v2057 * v2071) + (v2072 * v2062)) + (v2073 * v2066))) + (v2072 * (((v2071 * v2059) + (v2072 * v2063)) + (v2073 * v2068)))) + (v2073 * (((v2071 * v2060) + (v2072 * v2065)) + (v2073 * v2069))));
											let v2075 = (v2048 - v2052);
											let v2076 = (v2052 - v2047);
											let v2077 = (v2054 - v2051);
											let v2078 = (((v2075 * (((v2057 * v2075) + (v2076 * v2062)) + (v2077 * v2066))) + (v2076 * (((v2059 * v2075) + (v2076 * v2063)) + (v2077 * v2068)))) + (v2077 * (((v2075 * v2060) + (v2076 * v2065)) + (v2077 * v2069))));
											let v2079 = v1973 * 2u + v1988 * 31u;
											let v2080 = wide_from_float(min(max(((v1969 * (bitcast<f32>(v2050.x) + ((v2078 + (v2070 + v2074)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
											let v2081 = u32(atomicAdd(&impulse_sums_[v2079 * 2u + 12u], i32(v2080.x)));
											let v2082 = (u32((v2081 > (v2080.x ^ 4294967295u))) + vec2u(v2080.y >> 0u, 0u).x);
											if (v2082 != 0u) {
												atomicAdd(&impulse_sums_[v2079 * 2u + 13u], i32(v2082));
											}
											let v2083 = u32(atomicAdd(&impulse_sums_[v2079 * 2u + 14u], i32(v1970.x)));
											let v2084 = (u32((v2083 > v1971)) + v1972);
											if (v2084 != 0u) {
												atomicAdd(&impulse_sums_[v2079 * 2u + 15u], i32(v2084));
											}
										}
									}
									let v2085 = (v1983 + 1u);
									let v2086 = stack[0u];
									if (v2085 >= v2086) {
										v1979 = v2086;
										v1980 = v2006;
										v1981 = v2007;
										v1982 = v2008;
										break;
									}
									else {
										v1975 = v2085;
										v1976 = v2008;
										v1977 = v2007;
										v1978 = v2006;
										continue;
									}
								}
								v1964 = v1982;
								v1965 = v1981;
								v1966 = v1980;
								v1967 = v1979;
							}
							v1879 = v1964;
							v1880 = v1965;
							v1881 = v1966;
							v1882 = v1967;
						}
						v1837 = v1879;
						v1838 = v1880;
						v1839 = v1881;
						v1840 = v1882;
					}
					v1771 = v1837;
					v1772 = v1838;
					v1773 = v1839;
					v1774 = v1840;
				}
				var v2087 = v1773;
				var v2088 = v1772;
				var v2089 = v1771;
				if v64 {
					var v2090 = v1771;
					var v2091 = v1772;
					var v2092 = v1773;
					if ((bitcast<f32>(materials_[v56 + 1u].y) > 5e-06f) & (v1774 != 0u)) {
						let v2093 = signature_[12u].z;
						let v2094 = bitcast<f32>(signature_[5u].y);
						let v2095 = bitcast<f32>(signature_[5u].z);
						let v2096 = bitcast<f32>(signature_[5u].w);
						let v2097 = (v323 + bitcast<f32>(signature_[1u].y));
						let v2098 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v2094 * v2097));
						let v2099 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2095 * v2097));
						let v2100 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2096 * v2097));
						let v2101 = bitcast<f32>(signature_[6u].x);
						let v2102 = bitcast<f32>(signature_[6u].y);
						let v2103 = bitcast<f32>(signature_[6u].z);
						let v2104 = (v2094 + ((v2102 * v2100) - (v2099 * v2103)));
						let v2105 = (v2095 + ((v2098 * v2103) - (v2101 * v2100)));
						let v2106 = (v2096 + ((v2101 * v2099) - (v2102 * v2098)));
						let v2107 = (v36 * v37);
						let v2108 = signature_[14u].z;
						let v2109 = signature_[13u].z;
						var v2110 = v1774;
						var v2111 = 0u;
						var v2112 = v1771;
						var v2113 = v1772;
						var v2114 = v1773;
						var v2115 = f32();
						var v2116 = f32();
						var v2117 = f32();
						loop {
							let v2118 = v2110;
							let v2119 = v2111;
							let v2120 = v2112;
							let v2121 = v2113;
							let v2122 = v2114;
							let v2123 = v2119 * 2u;
							let v2124 = stack[v2123 * 4u + 1u];
							let v2125 = bitcast<f32>(v2124);
							let v2126 = stack[v2123 * 4u + 2u];
							let v2127 = bitcast<f32>(v2126);
							let v2128 = stack[v2123 * 4u + 3u];
							let v2129 = bitcast<f32>(v2128);
							let v2130 = stack[v2123 * 4u + 4u];
							let v2131 = bitcast<f32>(v2130);
							let v2132 = stack[v2123 * 4u + 5u];
							let v2133 = bitcast<f32>(v2132);
							let v2134 = stack[v2123 * 4u + 6u];
							let v2135 = (v2134 == 4294967295u);
							let v2136 = (!v2135);
							var v2137 = v2104;
							var v2138 = v2105;
							var v2139 = v2106;
							if v2136 {
								let v2140 = v2093 + v2134 * 25u;
								let v2141 = colliders_[v2140 + 20u];
								let v2142 = colliders_[v2140 + 21u];
								let v2143 = bitcast<f32>(v2142.y);
								let v2144 = bitcast<f32>(v2142.z);
								let v2145 = bitcast<f32>(v2142.w);
								let v2146 = colliders_[v2140 + 19u];
								let v2147 = (v44 - bitcast<f32>(v2146.w));
								let v2148 = (v45 - bitcast<f32>(v2141.x));
								let v2149 = (v46 - bitcast<f32>(v2141.y));
								v2137 = (bitcast<f32>(v2141.z) + ((v2144 * v2149) - (v2145 * v2148)));
								v2138 = (bitcast<f32>(v2141.w) + ((v2145 * v2147) - (v2143 * v2149)));
								v2139 = (bitcast<f32>(v2142.x) + ((v2143 * v2148) - (v2144 * v2147)));
							}
							let v2150 = (((v2125 * (v2122 - v2137)) + (v2127 * (v2121 - v2138))) + (v2129 * (v2120 - v2139)));
							var v2151 = v2118;
							var v2152 = v2122;
							var v2153 = v2121;
							var v2154 = v2120;
							if (!((materials_[v56 + 4u].x != 0u) | (v2150 <= 0f))) {
								var v2155 = v2135;
								if v2136 {
									let v2156 = v2093 + v2134 * 25u;
									let v2157 = colliders_[v2156 + 22u];
									v2155 = (!(bitcast<f32>(v2157.x) >= 0f));
								}
								var v2158 = v2120;
								var v2159 = v2121;
								var v2160 = v2122;
								var v2161 = v2118;
								if v2155 {
									let v2162 = ((v323 * (((v2133 * min(max(((1.6f - (v2131 / v37)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v56 + 1u].y))) / v2107);
									let v2163 = (v2162 / (v2162 + 1f));
									let v2164 = (bitcast<f32>(materials_[v56 + 1u].x) * (v2163 * (-v2150)));
									let v2165 = (v2125 * v2164);
									let v2166 = (v2127 * v2164);
									let v2167 = (v2129 * v2164);
									var v2168 = false;
									if v2136 {
										let v2169 = v2093 + v2134 * 25u;
										let v2170 = colliders_[v2169 + 22u];
										let v2171 = bitcast<f32>(v2170.z);
										if (!(v2171 == 0f)) {
											if (!(((v2167 * v2167) + ((v2165 * v2165) + (v2166 * v2166))) == 0f)) {
												let v2172 = colliders_[v2169 + 19u];
												let v2173 = colliders_[v2169 + 20u];
												let v2174 = (v44 - bitcast<f32>(v2172.w));
												let v2175 = (v45 - bitcast<f32>(v2173.x));
												let v2176 = (v46 - bitcast<f32>(v2173.y));
												let v2177 = (1f / v2171);
												let v2178 = (v2177 * ((v2166 * v2176) - (v2167 * v2175)));
												let v2179 = (v2177 * ((v2167 * v2174) - (v2165 * v2176)));
												let v2180 = (v2177 * ((v2165 * v2175) - (v2166 * v2174)));
												let v2181 = v2108 * 2u + v2134 * 31u;
												let v2182 = wide_from_float(min(max((v2165 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2183 = u32(atomicAdd(&impulse_sums_[v2181 * 2u], i32(v2182.x)));
												let v2184 = (u32((v2183 > (v2182.x ^ 4294967295u))) + vec2u(v2182.y >> 0u, 0u).x);
												if (v2184 != 0u) {
													atomicAdd(&impulse_sums_[v2181 * 2u + 1u], i32(v2184));
												}
												let v2185 = wide_from_float(min(max((v2166 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2186 = u32(atomicAdd(&impulse_sums_[v2181 * 2u + 2u], i32(v2185.x)));
												let v2187 = (u32((v2186 > (v2185.x ^ 4294967295u))) + vec2u(v2185.y >> 0u, 0u).x);
												if (v2187 != 0u) {
													atomicAdd(&impulse_sums_[v2181 * 2u + 3u], i32(v2187));
												}
												let v2188 = wide_from_float(min(max((v2167 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2189 = u32(atomicAdd(&impulse_sums_[v2181 * 2u + 4u], i32(v2188.x)));
												let v2190 = (u32((v2189 > (v2188.x ^ 4294967295u))) + vec2u(v2188.y >> 0u, 0u).x);
												if (v2190 != 0u) {
													atomicAdd(&impulse_sums_[v2181 * 2u + 5u], i32(v2190));
												}
												let v2191 = wide_from_float(min(max((v2178 * 16777216f), (-1e+15f)), 1e+15f));
												let v2192 = u32(atomicAdd(&impulse_sums_[v2181 * 2u + 6u], i32(v2191.x)));
												let v2193 = (u32((v2192 > (v2191.x ^ 4294967295u))) + vec2u(v2191.y >> 0u, 0u).x);
												if (v2193 != 0u) {
													atomicAdd(&impulse_sums_[v2181 * 2u + 7u], i32(v2193));
												}
												let v2194 = wide_from_float(min(max((v2179 * 16777216f), (-1e+15f)), 1e+15f));
												let v2195 = u32(atomicAdd(&impulse_sums_[v2181 * 2u + 8u], i32(v2194.x)));
												let v2196 = (u32((v2195 > (v2194.x ^ 4294967295u))) + vec2u(v2194.y >> 0u, 0u).x);
												if (v2196 != 0u) {
													atomicAdd(&impulse_sums_[v2181 * 2u + 9u], i32(v2196));
												}
												let v2197 = wide_from_float(min(max((v2180 * 16777216f), (-1e+15f)), 1e+15f));
												let v2198 = u32(atomicAdd(&impulse_sums_[v2181 * 2u + 10u], i32(v2197.x)));
												let v2199 = (u32((v2198 > (v2197.x ^ 4294967295u))) + vec2u(v2197.y >> 0u, 0u).x);
												if (v2199 != 0u) {
													atomicAdd(&impulse_sums_[v2181 * 2u + 11u], i32(v2199));
												}
											}
										}
										let v2200 = colliders_[v2169 + 22u];
										v2168 = (v2200.w != 4294967295u);
									}
									if ((v2163 > 0.01f) & v2168) {
										let v2201 = (v2163 * bitcast<f32>(materials_[v56 + 1u].x));
										let v2202 = v2093 + v2134 * 25u;
										let v2203 = colliders_[v2202 + 22u];
										if (v2203.w != 4294967295u) {
											let v2204 = v2109 * 2u + v2203.w * 77u;
											let v2205 = bodies_[v2204 + 4u];
											let v2206 = bodies_[v2204 + 5u];
											let v2207 = (v44 - bitcast<f32>(v2205.y));
											let v2208 = (v45 - bitcast<f32>(v2206.x));
											let v2209 = (v46 - bitcast<f32>(v2206.y));
											let v2210 = ((v2129 * v2208) - (v2127 * v2209));
											let v2211 = ((v2125 * v2209) - (v2129 * v2207));
											let v2212 = ((v2127 * v2207) - (v2125 * v2208));
											let v2213 = bodies_[v2204 + 66u];
											let v2214 = bodies_[v2204 + 67u];
											let v2215 = bodies_[v2204 + 68u];
											let v2216 = bodies_[v2204 + 69u];
											let v2217 = bodies_[v2204 + 70u];
											let v2218 = ((v2210 * (((bitcast<f32>(v2213.y) * v2210) + (v2211 * bitcast<f32>(v2215.x))) + (v2212 * bitcast<f32>(v2216.y)))) + (v2211 * (((bitcast<f32>(v2214.x) * v2210) + (v2211 * bitcast<f32>(v2215.y))) + (v2212 * bitcast<f32>(v2217.x)))));
											let v2219 = v2108 * 2u + v2134 * 31u;
											let v2220 = ((v2201 * (bitcast<f32>(v2213.x) + (v2218 + (v2212 * (((v2210 * bitcast<f32>(v2214.y)) + (v2211 * bitcast<f32>(v2216.x))) + (v2212 * bitcast<f32>(v2217.y))))))) * 16777216f);
											let v2221 = wide_from_float(min(max(v2220, (-1e+15f)), 1e+15f));
											let v2222 = u32(atomicAdd(&impulse_sums_[v2219 * 2u + 12u], i32(v2221.x)));
											let v2223 = (u32((v2222 > (v2221.x ^ 4294967295u))) + vec2u(v2221.y >> 0u, 0u).x);
											if (v2223 != 0u) {
												atomicAdd(&impulse_sums_[v2219 * 2u + 13u], i32(v2223));
											}
											let v2224 = wide_from_float(min(max((v2201 * 16777216f), (-1e+15f)), 1e+15f));
											let v2225 = u32(atomicAdd(&impulse_sums_[v2219 * 2u + 14u], i32(v2224.x)));
											let v2226 = (u32((v2225 > (v2224.x ^ 4294967295u))) + vec2u(v2224.y >> 0u, 0u).x);
											if (v2226 != 0u) {
												atomicAdd(&impulse_sums_[v2219 * 2u + 15u], i32(v2226));
											}
										}
									}
									let v2227 = (v2150 * v2163);
									let v2228 = stack[0u];
									v2158 = (v2120 - (v2129 * v2227));
									v2159 = (v2121 - (v2127 * v2227));
									v2160 = (v2122 - (v2125 * v2227));
									v2161 = v2228;
								}
								v2151 = v2161;
								v2152 = v2160;
								v2153 = v2159;
								v2154 = v2158;
							}
							let v2229 = (v2119 + 1u);
							if (v2229 >= v2151) {
								v2115 = v2152;
								v2116 = v2153;
								v2117 = v2154;
								break;
							}
							else {
								v2110 = v2151;
								v2111 = v2229;
								v2112 = v2154;
								v2113 = v2153;
								v2114 = v2152;
								continue;
							}
						}
						v2090 = v2117;
						v2091 = v2116;
						v2092 = v2115;
					}
					v2087 = v2092;
					v2088 = v2091;
					v2089 = v2090;
				}
				v328 = v2089;
				v329 = v2088;
				v330 = v2087;
				v331 = false;
			}
			var v2230 = v328;
			var v2231 = v329;
			var v2232 = v330;
			if v331 {
				var v2233 = f32();
				var v2234 = f32();
				var v2235 = true;
				if (!(v228 > 0f)) {
					let v2236 = (v48 * 2f);
					let v2237 = ((v2236 * v223) - v226);
					let v2238 = ((v2236 * v222) - v225);
					let v2239 = ((v2236 * v221) - v224);
					let v2240 = (v40 * v40);
					let v2241 = (1f / v2240);
					let v2242 = (((v227 - (sqrt(((v2237 * v2237) + ((v2238 * v2238) + (v2239 * v2239)))) * 2f)) - ((v2241 * (bitcast<f32>(signature_[17u].w) * 2f)) / v37)) - (max((v227 - (v2241 * ((v37 * 12f) * sqrt((((v320 * v320) + (v321 * v321)) + (v322 * v322)))))), 0f) * 0.11f));
					v2233 = ((min(max((2f - (sqrt(((v223 * v223) + ((v222 * v222) + (v221 * v221)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v2242, 0f));
					v2234 = v2240;
					v2235 = false;
				}
				var v2243 = v2234;
				var v2244 = v2233;
				if v2235 {
					v2243 = (v40 * v40);
					v2244 = (min((0.4f / (sqrt(((v223 * v223) + ((v222 * v222) + (v221 * v221)))) + 1e-06f)), 1f) * (-v228));
				}
				let v2245 = (v2244 * 2f);
				let v2246 = ((v2243 * v38) * v323);
				v2230 = (v54 + (v327 + (v2246 * ((v223 * v2245) - v226))));
				v2231 = (v53 + (v326 + (v2246 * ((v222 * v2245) - v225))));
				v2232 = (v52 + (v325 + (v2246 * ((v221 * v2245) - v224))));
			}
			var v2247 = v2230;
			var v2248 = v2231;
			var v2249 = v2232;
			if v64 {
				let v2250 = neighbor_count_[v70];
				var v2251 = v2232;
				var v2252 = v2231;
				var v2253 = v2230;
				if (v2250 == 4294967295u) {
					let v2254 = signature_[22u].z;
					let v2255 = v2254 + v33;
					let v2256 = point_[v2255];
					let v2257 = (v2256.w + 2654435769u);
					let v2258 = (((v2257 >> 16u) ^ v2257) * 2246822507u);
					let v2259 = (((v2258 >> 13u) ^ v2258) * 3266489909u);
					let v2260 = ((v2259 >> 16u) ^ v2259);
					let v2261 = ((v36 * 3e+01f) * 0.577f);
					let v2262 = (v2261 * ((f32((v2260 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2263 = (v2261 * ((f32(((v2260 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2264 = (v2261 * ((f32(((v2259 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2265 = min(max((1f - (((v2230 * v2264) + ((v2232 * v2262) + (v2231 * v2263))) / max(((v2264 * v2264) + ((v2262 * v2262) + (v2263 * v2263))), 1e-30f))), 0f), 1f);
					v2251 = (v2232 + (v2262 * v2265));
					v2252 = (v2231 + (v2263 * v2265));
					v2253 = (v2230 + (v2264 * v2265));
				}
				let v2266 = (v44 + (v323 * v2251));
				let v2267 = (v45 + (v323 * v2252));
				let v2268 = (v46 + (v323 * v2253));
				let v2269 = bitcast<f32>(signature_[1u].y);
				let v2270 = (v36 * 0.98f);
				var v2271 = v2268;
				var v2272 = v2267;
				var v2273 = v2266;
				var v2274 = v2253;
				var v2275 = v2252;
				var v2276 = v2251;
				if v234 {
					let v2277 = bitcast<f32>(signature_[6u].x);
					let v2278 = bitcast<f32>(signature_[6u].y);
					let v2279 = bitcast<f32>(signature_[6u].z);
					let v2280 = (((v2277 * v2277) + (v2278 * v2278)) + (v2279 * v2279));
					var v2281 = f32();
					var v2282 = f32();
					var v2283 = f32();
					var v2284 = f32();
					var v2285 = f32();
					var v2286 = f32();
					var v2287 = f32();
					var v2288 = f32();
					var v2289 = f32();
					var v2290 = true;
					if (!((abs(v2269) * v2280) < 1e-20f)) {
						let v2291 = sqrt(v2280);
						let v2292 = (v2291 * (-v2269));
						let v2293 = (1f / v2291);
						let v2294 = (v2277 * v2293);
						let v2295 = (v2278 * v2293);
						let v2296 = (v2279 * v2293);
						let v2297 = (abs(v2292) < 0.03f);
						var v2298 = f32();
						var v2299 = true;
						if (!v2297) {
							v2298 = sin(v2292);
							v2299 = false;
						}
						var v2300 = v2298;
						if v2299 {
							v2300 = (v2292 * (1f - ((v2292 * v2292) / 6f)));
						}
						let v2301 = select((1f - cos(v2292)), (v2292 * (v2300 * 0.5f)), v2297);
						let v2302 = bitcast<f32>(signature_[2u].y);
						let v2303 = bitcast<f32>(signature_[2u].z);
						let v2304 = bitcast<f32>(signature_[2u].w);
						let v2305 = ((v2295 * v2304) - (v2296 * v2303));
						let v2306 = ((v2296 * v2302) - (v2294 * v2304));
						let v2307 = ((v2294 * v2303) - (v2295 * v2302));
						let v2308 = bitcast<f32>(signature_[3u].x);
						let v2309 = bitcast<f32>(signature_[3u].y);
						let v2310 = bitcast<f32>(signature_[3u].z);
						let v2311 = ((v2295 * v2310) - (v2296 * v2309));
						let v2312 = ((v2296 * v2308) - (v2294 * v2310));
						let v2313 = ((v2294 * v2309) - (v2295 * v2308));
						let v2314 = bitcast<f32>(signature_[3u].w);
						let v2315 = bitcast<f32>(signature_[4u].x);
						let v2316 = bitcast<f32>(signature_[4u].y);
						let v2317 = ((v2295 * v2316) - (v2296 * v2315));
						let v2318 = ((v2296 * v2314) - (v2294 * v2316));
						let v2319 = ((v2294 * v2315) - (v2295 * v2314));
						v2281 = ((v2316 + (v2300 * v2319)) + (v2301 * ((v2294 * v2318) - (v2295 * v2317))));
						v2282 = ((v2315 + (v2300 * v2318)) + (v2301 * ((v2296 * v2317) - (v2294 * v2319))));
						v2283 = ((v2314 + (v2300 * v2317)) + (v2301 * ((v2295 * v2319) - (v2296 * v2318))));
						v2284 = ((v2310 + (v2300 * v2313)) + (v2301 * ((v2294 * v2312) - (v2295 * v2311))));
						v2285 = ((v2309 + (v2300 * v2312)) + (v2301 * ((v2296 * v2311) - (v2294 * v2313))));
						v2286 = ((v2308 + (v2300 * v2311)) + (v2301 * ((v2295 * v2313) - (v2296 * v2312))));
						v2287 = ((v2302 + (v2300 * v2305)) + (v2301 * ((v2295 * v2307) - (v2296 * v2306))));
						v2288 = ((v2303 + (v2300 * v2306)) + (v2301 * ((v2296 * v2305) - (v2294 * v2307))));
						v2289 = ((v2304 + (v2300 * v2307)) + (v2301 * ((v2294 * v2306) - (v2295 * v2305))));
						v2290 = false;
					}
					var v2320 = v2289;
					var v2321 = v2288;
					var v2322 = v2287;
					var v2323 = v2286;
					var v2324 = v2285;
					var v2325 = v2284;
					var v2326 = v2283;
					var v2327 = v2282;
					var v2328 = v2281;
					if v2290 {
						v2320 = bitcast<f32>(signature_[2u].w);
						v2321 = bitcast<f32>(signature_[2u].z);
						v2322 = bitcast<f32>(signature_[2u].y);
						v2323 = bitcast<f32>(signature_[3u].x);
						v2324 = bitcast<f32>(signature_[3u].y);
						v2325 = bitcast<f32>(signature_[3u].z);
						v2326 = bitcast<f32>(signature_[3u].w);
						v2327 = bitcast<f32>(signature_[4u].x);
						v2328 = bitcast<f32>(signature_[4u].y);
					}
					let v2329 = bitcast<f32>(signature_[5u].y);
					let v2330 = bitcast<f32>(signature_[5u].z);
					let v2331 = bitcast<f32>(signature_[5u].w);
					let v2332 = (bitcast<f32>(signature_[4u].z) - (v2269 * v2329));
					let v2333 = (bitcast<f32>(signature_[4u].w) - (v2269 * v2330));
					let v2334 = (bitcast<f32>(signature_[5u].x) - (v2269 * v2331));
					let v2335 = (v2266 - v2332);
					let v2336 = (v2267 - v2333);
					let v2337 = (v2268 - v2334);
					let v2338 = (((v2322 * v2335) + (v2321 * v2336)) + (v2320 * v2337));
					let v2339 = (((v2323 * v2335) + (v2324 * v2336)) + (v2325 * v2337));
					let v2340 = (((v2326 * v2335) + (v2327 * v2336)) + (v2328 * v2337));
					let v2341 = max((bitcast<f32>(signature_[6u].w) - v2270), 0f);
					let v2342 = max((bitcast<f32>(signature_[7u].x) - v2270), 0f);
					let v2343 = max((bitcast<f32>(signature_[7u].y) - v2270), 0f);
					let v2344 = min(max(v2338, (-v2341)), v2341);
					let v2345 = min(max(v2339, (-v2342)), v2342);
					let v2346 = min(max(v2340, (-v2343)), v2343);
					let v2347 = (v2344 == v2338);
					let v2348 = (v2345 == v2339);
					let v2349 = (v2346 == v2340);
					var v2350 = v2268;
					var v2351 = v2267;
					var v2352 = v2266;
					var v2353 = v2253;
					var v2354 = v2252;
					var v2355 = v2251;
					if (!((v2347 & v2348) & v2349)) {
						let v2356 = ((v2326 * v2346) + ((v2322 * v2344) + (v2323 * v2345)));
						let v2357 = ((v2327 * v2346) + ((v2321 * v2344) + (v2324 * v2345)));
						let v2358 = ((v2328 * v2346) + ((v2320 * v2344) + (v2325 * v2345)));
						let v2359 = (v2329 + ((v2278 * v2358) - (v2279 * v2357)));
						let v2360 = (v2330 + ((v2279 * v2356) - (v2277 * v2358)));
						let v2361 = (v2331 + ((v2277 * v2357) - (v2278 * v2356)));
						let v2362 = (v2251 - v2359);
						let v2363 = (v2252 - v2360);
						let v2364 = (v2253 - v2361);
						let v2365 = (select((-0f), 1f, v2347) * ((v2320 * v2364) + ((v2322 * v2362) + (v2321 * v2363))));
						let v2366 = (select((-0f), 1f, v2348) * ((v2325 * v2364) + ((v2323 * v2362) + (v2324 * v2363))));
						let v2367 = (select((-0f), 1f, v2349) * ((v2328 * v2364) + ((v2326 * v2362) + (v2327 * v2363))));
						v2350 = (v2334 + v2358);
						v2351 = (v2333 + v2357);
						v2352 = (v2332 + v2356);
						v2353 = (v2361 + ((v2328 * v2367) + ((v2320 * v2365) + (v2325 * v2366))));
						v2354 = (v2360 + ((v2327 * v2367) + ((v2321 * v2365) + (v2324 * v2366))));
						v2355 = (v2359 + ((v2326 * v2367) + ((v2322 * v2365) + (v2323 * v2366))));
					}
					v2271 = v2350;
					v2272 = v2351;
					v2273 = v2352;
					v2274 = v2353;
					v2275 = v2354;
					v2276 = v2355;
				}
				var v2368 = true;
				if v312 {
					let v2369 = (v2273 - v44);
					let v2370 = (v2272 - v45);
					let v2371 = (v2271 - v46);
					let v2372 = v311 * 2u + v33;
					let v2373 = nearby_[v2372];
					let v2374 = (bitcast<f32>(v2373.y) - sqrt((((v2369 * v2369) + (v2370 * v2370)) + (v2371 * v2371))));
					var v2375 = true;
					if (!(v2374 > (v36 * select(3.2f, 2.5f, (signature_[8u].z == 0u))))) {
						let v2376 = signature_[23u].z;
						let v2377 = u32(atomicAdd(&state_[v32 * 4u + 5u], u32(1u)));
						let v2378 = v2376 * 4u + v2377;
						near_colliders_[v2378] = v33;
						v2375 = false;
					}
					var v2379 = false;
					if v2375 {
						nearby_[v2372].y = bitcast<u32>(v2374);
						v2379 = true;
					}
					v2368 = v2379;
				}
				var v2380 = v2251;
				var v2381 = v2252;
				var v2382 = v2253;
				if v2368 {
					let v2383 = signature_[22u].z;
					let v2384 = v2383 + v33;
					point_[v2384].x = bitcast<u32>(v2273);
					point_[v2384].y = bitcast<u32>(v2272);
					point_[v2384].z = bitcast<u32>(v2271);
					v2380 = v2276;
					v2381 = v2275;
					v2382 = v2274;
				}
				v2247 = min(max(v2382, (-1e+15f)), 1e+15f);
				v2248 = min(max(v2381, (-1e+15f)), 1e+15f);
				v2249 = min(max(v2380, (-1e+15f)), 1e+15f);
			}
			let v2385 = signature_[24u].z;
			let v2386 = v2385 + v33;
			motion_next_[v2386] = vec4u(bitcast<u32>(v2249), bitcast<u32>(v2248), bitcast<u32>(v2247), v51.w);
		}
	}
}
